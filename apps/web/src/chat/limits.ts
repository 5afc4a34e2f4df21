export const MAX_TEXT_LENGTH = 1_000_000;
export const MAX_ATTACHMENTS = 10;
export const MAX_ATTACHMENT_BYTES = 10 * 1024 * 1024;
/** All of one message's attachments together. */
export const MAX_MESSAGE_BYTES = 25 * 1024 * 1024;
/** What OpenAI's protocols accept. Any other attachment is UTF-8 text with a `text/` type. */
export const IMAGE_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"];
