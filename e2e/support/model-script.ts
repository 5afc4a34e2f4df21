/** One thing that the scripted model does in a reply. */
export type Action =
  | { type: "text" | "reasoning"; chunks: string[]; delayMs: number }
  | { type: "call"; name: string; chunks: string[]; delayMs: number; midway?: Promise<unknown> }
  | { type: "wait"; until: Promise<unknown> | number }
  | { type: "refuse"; status: number; message: string }
  | { type: "hang-up" };

interface Pace {
  /** Characters in a chunk. By default, all. */
  size?: number;
  delayMs?: number;
}

function split(text: string, size = text.length || 1) {
  const count = Math.ceil(text.length / size);
  return Array.from({ length: count }, (_, i) => text.slice(i * size, (i + 1) * size));
}

export const say = (text: string, { size, delayMs = 0 }: Pace = {}): Action => ({
  type: "text",
  chunks: split(text, size),
  delayMs,
});

export const think = (text: string, pace?: Pace): Action => ({
  ...say(text, pace),
  type: "reasoning",
});

/** A string is sent as it is. With `midway`, the last chunk of the arguments waits for it. */
export function callTool(
  name: string,
  input: object | string = {},
  { size, delayMs = 0, midway }: Pace & { midway?: Promise<unknown> } = {},
): Action {
  const json = typeof input === "string" ? input : JSON.stringify(input);
  const chunks = split(json, size ?? (midway ? json.length - 1 : undefined));
  return { type: "call", name, chunks, delayMs, midway };
}

/** Holds the stream open, for a promise or for some milliseconds. */
export const wait = (until: Promise<unknown> | number): Action => ({ type: "wait", until });

export const forever = new Promise(() => {});

/** An HTTP error in place of a reply. */
export const refuse = (status: number, message: string): Action => ({
  type: "refuse",
  status,
  message,
});

/** Ends the stream without finishing it. */
export const hangUp = (): Action => ({ type: "hang-up" });
