import {
  OAuthError,
  ProtocolError,
  RegistrationRejectedError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
} from "@modelcontextprotocol/client";
import { z } from "zod";
import { LiveError } from "../../live/live-error.ts";
import type { ServerConfig } from "./config/server-config.ts";

const MAX_LENGTH = 1000;
/** Anything shorter is more likely a switch or a port, and hiding it would garble the message. */
const MIN_SECRET_LENGTH = 8;

/** Failures that happen before a byte of the request is sent. */
const UNSENT: Record<string, string> = {
  ECONNREFUSED: "Nothing is listening at its address.",
  ENOTFOUND: "Its host name does not exist.",
  EAI_AGAIN: "Its host name could not be looked up.",
  UND_ERR_CONNECT_TIMEOUT: "Its address does not answer.",
};

/** The server turned a request away, without running it, for want of a token or a scope. */
export class SignInRequired extends Error {
  override readonly name = "SignInRequired";
  readonly forScope: boolean;

  constructor(forScope: boolean) {
    super(forScope ? "It needs more permissions. Sign in again." : "It needs you to sign in.");
    this.forScope = forScope;
  }
}

export const tooLarge = (): LiveError =>
  new LiveError("too-large", "It sent a message of more than 32 MB, which is the limit.");

/** An error and what led to it, outermost first. */
export function causes(error: unknown): Error[] {
  return error instanceof Error ? [error, ...causes(error.cause)] : [];
}

const unsentReason = (error: Error): string | undefined =>
  "code" in error ? UNSENT[String(error.code)] : undefined;

export const wasNeverSent = (error: unknown): boolean => causes(error).some(unsentReason);

export const isTimeout = (error: unknown): boolean =>
  error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout;

/** Response bodies are left out, because they may repeat a token. */
function explain(error: unknown): string {
  const chain = causes(error);
  const root = chain.at(-1);
  const known =
    chain.find((cause) => cause instanceof LiveError)?.message ??
    chain.map(unsentReason).find(Boolean);
  if (known || !root) return known ?? String(error);
  if (root instanceof SdkHttpError) {
    const redirect = root.status < 400 && /Redirect .*(?= \(redirectPolicy)/.exec(root.message);
    return redirect ? `${redirect[0]}.` : `It answered with HTTP ${root.status}.`;
  }
  if (root instanceof OAuthError) return `Its sign-in service answered "${root.code}".`;
  if (root instanceof RegistrationRejectedError) {
    return `Its sign-in service would not register Casement (HTTP ${root.status}).`;
  }
  if (root instanceof SyntaxError || root instanceof z.ZodError) return "Its answer is not MCP.";
  return root.message.replace(/(?<=\(HTTP \d+\)):.*/s, "");
}

/** Says what went wrong with a server, in words that are fit for a page or a log. */
export function describeFailure(error: unknown, { secrets }: ServerConfig): string {
  return secrets
    .filter((secret) => secret.length >= MIN_SECRET_LENGTH)
    .reduce((text, secret) => text.replaceAll(secret, "[hidden]"), explain(error))
    .slice(0, MAX_LENGTH);
}

export function toLiveError(error: unknown, config: ServerConfig, suffix = ""): LiveError {
  if (error instanceof ProtocolError) {
    const data = { code: error.code, data: error.data };
    return new LiveError("upstream", error.message, { data, cause: error });
  }
  const code = causes(error).find((cause) => cause instanceof LiveError)?.code ?? "unavailable";
  return new LiveError(code, `${config.name}: ${describeFailure(error, config)}${suffix}`);
}
