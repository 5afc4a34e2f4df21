import type { History } from "./model-messages.ts";

const LEFT_OUT = { type: "text", text: "[An image was left out: you could not take it.]" } as const;

const unlessImage = <Part extends { type: string; mediaType?: unknown }>(
  part: Part,
): Part | typeof LEFT_OUT => (String(part.mediaType).startsWith("image/") ? LEFT_OUT : part);

/** Those of the message being answered stay, so that its sender hears why they cannot be read. */
export function withoutImages(history: History): History {
  const asked = history.messages.findLast(({ role }) => role === "user");
  return {
    ...history,
    messages: history.messages.map((message) =>
      message === asked ? message : { ...message, parts: message.parts.map(unlessImage) },
    ),
    views: history.views.map((view) => ({ ...view, context: view.context?.map(unlessImage) })),
  };
}
