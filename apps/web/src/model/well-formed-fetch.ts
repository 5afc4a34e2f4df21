/** `JSON.stringify` writes a surrogate as an escape only when it has lost its other half. */
const BACKSLASH_OR_SURROGATE = /\\(?:\\|ud[89a-f][0-9a-f]{2})/g;

/**
 * A server that cuts text by length leaves half an emoji. Models' servers refuse the request that
 * holds it, which would be every later one in the conversation.
 */
export const wellFormedFetch: typeof fetch = (url, init) => {
  if (typeof init?.body !== "string" || !init.body.includes("\\ud")) return fetch(url, init);
  const body = init.body.replace(BACKSLASH_OR_SURROGATE, (it) => (it === "\\\\" ? it : "\\ufffd"));
  return fetch(url, { ...init, body });
};
