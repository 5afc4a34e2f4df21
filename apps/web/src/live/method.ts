import { z } from "zod";
import { LiveError } from "./live-error.ts";

export interface User {
  id: string;
  isAdmin: boolean;
}

/** The one user of a host on loopback. */
export const LOCAL_USER: User = { id: "local", isAdmin: true };

export interface CallContext<Event = never> {
  user: User;
  /** Aborts when the call ends, the tab cancels it, or its socket closes. */
  signal: AbortSignal;
  /** Sends the tab an event ahead of the result. */
  emit: (event: Event) => void;
}

export interface Method<Params = unknown, Result = unknown, Event = unknown> {
  run(params: unknown, context: CallContext<Event>): Promise<Result>;
  /** Never set. It carries the types to the browser, which imports nothing else of a method. */
  types?: { params: Params; result: Result; event: Event };
}

export type Methods = Record<string, Method>;

export const idSchema = z.string().regex(/^[\w-]{1,64}$/, "Not an id");

export function parseParams<Schema extends z.ZodType>(
  schema: Schema,
  params: unknown,
): z.output<Schema> {
  const parsed = schema.safeParse(params);
  if (parsed.success) return parsed.data;
  // Our own messages are whole sentences; zod's need the field's name.
  const faults = parsed.error.issues.map(({ code, path, message }) =>
    code === "custom" ? message : `${path.join(".")}: ${message}.`,
  );
  throw new LiveError("invalid", faults.slice(0, 5).join(" "));
}

/** A method that emits events says so by annotating its context: `CallContext<MyEvent>`. */
export function method<Schema extends z.ZodType, Result, Event = never>(
  schema: Schema,
  handle: (params: z.output<Schema>, context: CallContext<Event>) => Promise<Result> | Result,
): Method<z.input<Schema>, Result, Event> {
  return {
    async run(params, context) {
      return handle(parseParams(schema, params), context);
    },
  };
}

/** Keeps a subscription's call open until the tab leaves it. */
export function untilAborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) resolve();
    else signal.addEventListener("abort", () => resolve(), { once: true });
  });
}
