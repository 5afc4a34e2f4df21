interface OfServer {
  user_id: string;
  server: string;
}

/** Text that only the holder of the host's secret can read. */
type Sealed = string;

export interface ServerTables {
  /** Servers added in the browser, for everyone. */
  added_servers: { name: string; url: string };
  /** What a user has switched off. An empty `tool` stands for the whole server. */
  switched_off: OfServer & { tool: string };
  tool_grants: OfServer & { tool: string; fingerprint: string };
  /** Which server's tool the model knows by its bare name. */
  tool_names: OfServer & { tool: string };
  oauth_credentials: OfServer & { refreshing_until: number; sealed: Sealed };
  oauth_flows: OfServer & { state: string; expires_at: number; sealed: Sealed };
}
