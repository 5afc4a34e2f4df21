import type { App } from "@modelcontextprotocol/ext-apps";
import * as z from "zod";
import { rangeSchema, subjectSchema } from "../../data/index.ts";

/** What to ask the server for. */
export const targetSchema = z.object({ subject: subjectSchema, range: rangeSchema.optional() });
export type Target = z.infer<typeof targetSchema>;

const choicesSchema = targetSchema.extend({ live: z.boolean() });
export type Choices = z.infer<typeof choicesSchema>;

export interface ChoiceStore {
  load(): Choices | undefined;
  save(choices: Choices): void;
}

/**
 * Keeps the user's choices across reloads: with the host where it offers that, else in the
 * view's own storage under `key`. Failing to is not worth interrupting anyone for.
 */
export function choiceStore(app: App, key: string): ChoiceStore {
  if (app.getHostCapabilities()?.viewState) {
    return {
      load: () => choicesSchema.safeParse(app.getHostContext()?.viewState).data,
      save: (choices) => void app.setViewState(choices).catch(() => {}),
    };
  }
  return {
    load: () => attempt(() => choicesSchema.parse(JSON.parse(localStorage.getItem(key) ?? ""))),
    save: (choices) => attempt(() => localStorage.setItem(key, JSON.stringify(choices))),
  };
}

/** Storage throws in a frame with an opaque origin, and when it is full. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
