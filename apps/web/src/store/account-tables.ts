/** better-auth reads and writes the first three tables too, and keeps its dates as ISO 8601 text. */
interface AuthRow {
  id: string;
  created_at: string;
  updated_at: string;
}

export interface AccountTables {
  auth_users: AuthRow & {
    /** Empty until an invited person joins. */
    name: string;
    email: string;
    email_verified: 0 | 1;
    is_admin: 0 | 1;
    image: string | null;
  };
  auth_sessions: AuthRow & {
    user_id: string;
    token: string;
    expires_at: string;
    ip_address: string | null;
    user_agent: string | null;
  };
  /** A person's ways in: a password's hash, or an identity at the OIDC provider. */
  auth_credentials: AuthRow & {
    user_id: string;
    provider_id: "credential" | "oidc";
    account_id: string;
    password: string | null;
  };
  /** Links that set a password, once. One without a user makes the first admin. */
  auth_links: {
    token_hash: string;
    user_id: string | null;
    issued_by: string | null;
    expires_at: number;
  };
  rate_limits: { key: string; count: number; resets_at: number };
}
