import { randomBytes } from "node:crypto";
import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { auth, computeScopeUnion, type FetchLike } from "@modelcontextprotocol/client";
import type { OAuthRecords } from "../../../store/oauth-records.ts";
import type { ServerSummary } from "../../overview.ts";
import { serverUrl } from "../config/entry-schema.ts";
import type { HttpTarget } from "../config/server-config.ts";
import { SignInRequired } from "../failures.ts";
import type { Challenge, TokenSource } from "./authorized-fetch.ts";
import { discover } from "./discover.ts";
import { type Flow, flowProvider } from "./flow-provider.ts";
import type { Sealer } from "./sealer.ts";
import { refreshed, revoke } from "./token-requests.ts";

const FLOW_LIFETIME_MS = 15 * 60_000;
export const OAUTH_REQUEST_TIMEOUT_MS = 15_000;
const REFRESH_POLL_MS = 100;

interface AccountOptions {
  records: OAuthRecords;
  sealer: Sealer;
  /** Names the user, the server and its address, so that a token never follows a changed URL. */
  owner: string;
  target: HttpTarget;
  webUrl: string;
  /** Carries none of the entry's headers, which are for the server alone. */
  fetch: FetchLike;
  onChange(): void;
}

/** One user's OAuth sign-in to one server. */
export class Account extends EventEmitter<{ completed: [server: string] }> implements TokenSource {
  readonly #options: AccountOptions;
  #credentials: Flow | undefined;
  /** What the server last asked for, while that is still unmet. */
  #challenge: Challenge | undefined;
  #refreshing: Promise<void> | undefined;

  constructor(options: AccountOptions) {
    super();
    this.setMaxListeners(0);
    this.#options = options;
  }

  get state(): ServerSummary["account"] {
    if (!this.#credentials?.tokens) return this.#challenge && "out";
    if (!this.#challenge) return "in";
    return this.#challenge.error === "insufficient_scope" ? "more" : "out";
  }

  async token(): Promise<string | undefined> {
    if (!this.#credentials) await this.#read();
    return this.#credentials?.tokens?.access_token;
  }

  /** Whether the store has a sign-in where this process has none, or the other way round. */
  async isOutOfStep(): Promise<boolean> {
    const wasIn = !!(await this.token());
    await this.#read();
    return wasIn !== !!(await this.token());
  }

  async reload(): Promise<void> {
    await this.#read();
    if (this.#credentials?.tokens) this.#challenge = undefined;
  }

  async replace(
    refused: string | undefined,
    challenge: Challenge,
    isRetry: boolean,
  ): Promise<void> {
    const forScope = challenge.error === "insufficient_scope";
    if (!isRetry) {
      // A refresh cannot widen a token, but another replica may have stored a wider one.
      if (forScope) await this.#read();
      else await this.#refreshOnce(refused);
      const token = await this.token();
      if (token && token !== refused) return;
    }
    const scope = computeScopeUnion(this.#challenge?.scope, challenge.scope);
    this.#challenge = { ...challenge, scope };
    this.#options.onChange();
    throw new SignInRequired(forScope);
  }

  /** Returns the page at which the user signs in. */
  async beginSignIn(): Promise<string> {
    const { records, sealer, owner, target, fetch } = this.#options;
    await this.#read();
    const before = this.#credentials ?? {};
    const granted = before.tokens?.scope ?? before.scope;
    const state = randomBytes(32).toString("base64url");
    const { clientId, clientSecret, issuer = before.client?.issuer } = target.oauth;
    const flow: Flow = {
      state,
      // The SDK shows a client to no issuer but its own, whichever the server may name later.
      client: clientId
        ? { client_id: clientId, client_secret: clientSecret, issuer }
        : before.client,
      scope: computeScopeUnion(target.oauth.scope, granted, this.#challenge?.scope),
    };
    flow.discovery = await discover(target.url, this.#challenge?.resourceMetadataUrl, fetch);
    await this.#auth(flow, {});
    const { data: url } = serverUrl.safeParse(flow.authorizationUrl);
    if (!url) throw new Error("Its sign-in page is not a web address.");
    await records.saveFlow(state, sealer.seal(flow, owner), Date.now() + FLOW_LIFETIME_MS);
    return url;
  }

  async finishSignIn(sealedFlow: string, answer: Partial<Record<string, string>>): Promise<void> {
    const { records, sealer, owner } = this.#options;
    const flow = sealer.open<Flow>(sealedFlow, owner);
    if (!flow) throw new Error("Its address changed during the sign-in.");
    if (!answer.code) {
      const [reason = "no code"] = /^\w{1,40}/.exec(answer.error ?? "") ?? [];
      throw new Error(`The sign-in was not completed (${reason}).`);
    }
    await this.#auth(flow, { authorizationCode: answer.code, iss: answer.iss });
    const { discovery, resource, client, scope, tokens } = flow;
    await records.save(sealer.seal({ discovery, resource, client, scope, tokens }, owner));
  }

  async signOut(): Promise<void> {
    await this.#read();
    const credentials = this.#credentials ?? {};
    await this.#options.records.delete();
    await revoke(credentials, this.#options.fetch).catch(() => {});
  }

  async #auth(flow: Flow, options: Partial<Parameters<typeof auth>[1]>): Promise<void> {
    const { target, webUrl, fetch } = this.#options;
    const provider = flowProvider(flow, target.oauth, webUrl);
    await auth(provider, { serverUrl: target.url, scope: flow.scope, fetchFn: fetch, ...options });
  }

  async #read(): Promise<string | undefined> {
    const { records, sealer, owner } = this.#options;
    const sealed = await records.credentials();
    this.#credentials = (sealed && sealer.open<Flow>(sealed, owner)) || {};
    return sealed;
  }

  #refreshOnce(refused: string | undefined): Promise<void> {
    this.#refreshing ??= this.#refresh(refused).finally(() => {
      this.#refreshing = undefined;
    });
    return this.#refreshing;
  }

  /** A refresh token may work only once, so replicas take turns through the store. */
  async #refresh(refused: string | undefined): Promise<void> {
    const { records, sealer, owner, fetch } = this.#options;
    for (;;) {
      const sealed = await this.#read();
      const before = this.#credentials;
      if (!sealed || !before?.tokens || before.tokens.access_token !== refused) return;
      if (await records.beginRefresh(sealed, Date.now() + 2 * OAUTH_REQUEST_TIMEOUT_MS)) {
        let after = sealed;
        try {
          after = sealer.seal(await refreshed(before, fetch), owner);
        } finally {
          await records.endRefresh(sealed, after);
        }
        return void (await this.#read());
      }
      await sleep(REFRESH_POLL_MS);
    }
  }
}
