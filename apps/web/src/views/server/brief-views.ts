import type { ViewOrigin } from "../../store/views.ts";
import type { ViewBriefing } from "../view-briefing.ts";
import { contextParts } from "./model-context.ts";
import { callOfferedTool } from "./offered-tools.ts";
import type { ViewServices } from "./view-services.ts";

export async function briefViews(
  services: ViewServices,
  userId: string,
  conversationId: string,
): Promise<ViewBriefing[]> {
  const { views, offers } = services.store;
  const [contexts, failures, standing] = await Promise.all([
    views.contexts(userId, conversationId),
    views.failures(userId, conversationId),
    offers.standing(userId, conversationId),
  ]);

  const briefings = new Map<string, ViewBriefing & ViewOrigin>();
  function add({ viewId, server, createdAt }: ViewOrigin, part: Partial<ViewBriefing>): void {
    briefings.set(viewId, { ...briefings.get(viewId), ...part, viewId, server, createdAt });
  }
  for (const [view, context] of contexts)
    add(view, { context: contextParts(view.server, context) });
  for (const [view, failure] of failures) add(view, { failure });
  for (const [id, offer] of standing) {
    const view = { id, userId, conversationId };
    add(offer, {
      offer: {
        tools: offer.tools,
        call: (name, input, signal) => callOfferedTool(services, view, { name, input, signal }),
      },
    });
  }
  return [...briefings.values()].sort((a, b) => a.createdAt - b.createdAt);
}
