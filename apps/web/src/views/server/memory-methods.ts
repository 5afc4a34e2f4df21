import { z } from "zod";
import { type Channel, GAPS } from "../../live/bus.ts";
import { type CallContext, idSchema, method, untilAborted } from "../../live/method.ts";
import { MAX_CONTEXT_BYTES, MAX_STATE_BYTES } from "../limits.ts";
import { type ContextChip, FAILURE_CAUSES, type ViewFailure } from "../view-app.ts";
import { aboutView, audit } from "./audit.ts";
import { contextSchema, isEmpty, previewOf } from "./model-context.ts";
import { limitSize, type ViewServices, viewMethod, viewParams } from "./view-services.ts";

export type MemoryEvent =
  { now: number } | { heights: Record<string, number> } | { chips: ContextChip[] };

const contextChanges = (userId: string, conversationId: string): Channel<null> =>
  `${userId}/view-contexts/${conversationId}`;

/** An app's own words are left out: the model gets only the result's `content` from a server. */
const REASONS: Record<ViewFailure["cause"], string> = {
  missing: "its server has no such resource",
  "mime-type": "its resource has the wrong MIME type",
  "too-large": "its HTML is too large",
  empty: "its HTML is empty",
  server: "its server could not be reached",
  sandbox: "the sandbox could not be reached",
  script: "its script failed at the start",
  flood: "it was stopped for sending too many messages",
  chat: "the chat could not load it",
};

const tellFailure = (cause: ViewFailure["cause"]): string =>
  `[The user saw no view for this call: the app could not be shown, because ${REASONS[cause]}. They see only the text result.]`;

/** What the store keeps of a view: its state, context, height and failure. */
export function memoryMethods(services: ViewServices) {
  const { store, bus, log } = services;
  const { views } = store;

  return {
    "view.saveState": viewMethod(
      services,
      viewParams.extend({ state: z.record(z.string(), z.unknown()).nullable() }),
      async (view, { state }) => {
        limitSize("A view's state", state, MAX_STATE_BYTES);
        await views.saveState(view, state);
        audit(log, view, { method: "ui/set-view-state", outcome: "ok" });
      },
    ),

    /** An empty context removes the view's last. */
    "view.saveContext": viewMethod(
      services,
      viewParams.extend({ context: contextSchema }),
      async (view, { context }) => {
        limitSize("A view's context", context, MAX_CONTEXT_BYTES);
        await views.saveContext(view, isEmpty(context) ? null : context, previewOf(context));
        bus.publish(contextChanges(view.userId, view.conversationId), null);
        audit(log, view, { method: "ui/update-model-context", outcome: "ok" });
      },
    ),

    "view.saveHeight": viewMethod(
      services,
      viewParams.extend({ height: z.int().min(1).max(10_000) }),
      (view, { height }) => views.saveHeight(view, height),
    ),

    "view.saveFailure": viewMethod(
      services,
      viewParams.extend({ cause: z.enum(FAILURE_CAUSES).nullable() }),
      async (view, { cause }) => {
        await views.saveFailure(view, cause && tellFailure(cause));
        if (cause) log.warn({ ...aboutView(view), cause }, "view not shown");
      },
    ),

    "view.lastTyped": viewMethod(services, viewParams, (view) =>
      views.lastTyped(view.userId, view.conversationId),
    ),

    "views.watch": method(
      z.object({ conversationId: idSchema }),
      async ({ conversationId }, { user, signal, emit }: CallContext<MemoryEvent>) => {
        let latest = 0;
        async function sendChips(): Promise<void> {
          const read = ++latest;
          const previews = await views.contextPreviews(user.id, conversationId);
          if (read !== latest) return;
          previews.sort(([a], [b]) => a.createdAt - b.createdAt);
          emit({
            chips: previews.map(([{ viewId, server }, preview]) => ({ viewId, server, preview })),
          });
        }
        const refresh = (): void =>
          void sendChips().catch((err) => log.warn({ err }, "contexts could not be read"));

        emit({ now: Date.now() });
        emit({ heights: await views.heights(user.id, conversationId) });
        await bus.subscribe(contextChanges(user.id, conversationId), refresh, signal);
        await bus.subscribe(GAPS, refresh, signal);
        await sendChips();
        await untilAborted(signal);
      },
    ),
  };
}
