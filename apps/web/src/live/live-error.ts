export type LiveErrorCode =
  | "invalid"
  | "not-found"
  | "forbidden"
  | "busy"
  | "too-large"
  | "rate-limited"
  /** A server, the model or the store cannot be reached. */
  | "unavailable"
  /** A server answered with a JSON-RPC error, whose code and data are in `data`. */
  | "upstream"
  /** The socket closed. A call that was already sent may have run. */
  | "disconnected"
  | "internal";

/** A failure whose message is fit to show. Any other error reaches the browser as `internal`. */
export class LiveError extends Error {
  override readonly name = "LiveError";
  readonly code: LiveErrorCode;
  readonly data: unknown;

  constructor(code: LiveErrorCode, message: string, options?: ErrorOptions & { data?: unknown }) {
    super(message, options);
    this.code = code;
    this.data = options?.data;
  }
}

/** All that a user is told of an unexpected error, whose own words may hold secrets. */
export const INTERNAL_FAILURE = "Something went wrong in Casement. Its log has the cause.";
