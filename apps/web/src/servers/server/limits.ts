const MB = 1024 * 1024;

export const MAX_HTML_BYTES = 20 * MB;
/** A 32 MB result and the JSON-RPC envelope around it. */
export const MAX_MESSAGE_BYTES = 32 * MB + 1024;
/** App HTML kept in memory, for all users together. */
export const HTML_CACHE_BYTES = 128 * MB;
export const MAX_LIST_ITEMS = 10_000;
export const MAX_LIST_PAGES = 1000;

/** Generous, because `npx` and `uvx` download a server when they first start it. */
export const CONNECT_TIMEOUT_MS = 60_000;
export const DEFAULT_TIMEOUT_SECONDS = 120;
export const CATALOG_WAIT_MS = 1000;
/** How long after the host's start the bundled server, which starts with it, is waited for. */
export const BUNDLED_START_MS = 4000;
/** A remote server may change its lists without saying so. They are read again at this age. */
export const LIST_LIFETIME_MS = 60_000;
export const IDLE_MS = 30 * 60_000;
