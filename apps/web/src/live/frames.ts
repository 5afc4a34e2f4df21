import type { LiveErrorCode } from "./live-error.ts";

export const SOCKET_PATH = "/api/live";

/** A frame from the browser holds at most this much: a 32 MB payload with room for escapes. */
export const MAX_FRAME_BYTES = 40 * 1024 * 1024;

/** The server speaks at least this often, so that a tab can tell silence from a dead link. */
export const HEARTBEAT_MS = 15_000;

/**
 * On a slow link, heartbeats wait behind a frame of this many characters. So a notice, `long`,
 * goes ahead of it, and the other end then bears `LONG_FRAME_MS` of silence.
 */
export const LONG_FRAME_LENGTH = 100_000;
export const LONG_FRAME_MS = 10 * 60_000;

/**
 * A call gets any number of events, then one result or error. Id 0 is the heartbeat or, with an
 * event, a replica's request that the tab reconnect, which takes it to another.
 */
export type ServerFrame =
  | { id: number; event: unknown }
  | { id: number; error: { code: LiveErrorCode; message: string; data?: unknown } }
  | { id: number; result?: unknown; long?: true };
