export const MAX_STATE_BYTES = 1024 * 1024;
/** A context joins every later prompt, so its text is held to what a tool's result may take. */
export const MAX_CONTEXT_TEXT = 50_000;
export const MAX_CONTEXT_BYTES = 5 * 1024 * 1024;
export const MAX_OFFER_BYTES = 256 * 1024;
export const MAX_SAMPLING_BYTES = 5 * 1024 * 1024;
export const MAX_SAMPLING_TOKENS = 4096;
export const SAMPLINGS_PER_MINUTE = 20;
