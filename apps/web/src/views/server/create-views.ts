import type { Database } from "../../store/schema.ts";
import { ToolCalls } from "../../store/tool-calls.ts";
import { ViewConsents } from "../../store/view-consents.ts";
import { ViewOffers } from "../../store/view-offers.ts";
import { Views } from "../../store/views.ts";
import type { BriefViews } from "../view-briefing.ts";
import { appMethods } from "./app-methods.ts";
import { briefViews } from "./brief-views.ts";
import { memoryMethods } from "./memory-methods.ts";
import { offerMethods } from "./offered-tools.ts";
import { relayMethods } from "./relay-methods.ts";
import { samplingMethods } from "./sampling-methods.ts";
import { type ViewServices, viewMethod, viewParams } from "./view-services.ts";

export type ViewMethods = ReturnType<typeof createViews>["methods"];

export function createViews({ db, ...rest }: Omit<ViewServices, "store"> & { db: Database }) {
  const store = {
    calls: new ToolCalls(db),
    views: new Views(db),
    offers: new ViewOffers(db),
    consents: new ViewConsents(db),
  };
  const services = { ...rest, store };
  const brief: BriefViews = (userId, conversationId) =>
    briefViews(services, userId, conversationId);

  const methods = {
    ...appMethods(services),
    ...relayMethods(services),
    ...memoryMethods(services),
    ...offerMethods(services),
    ...samplingMethods(services),

    /** For the inspector: everything that the model hears of one view. */
    "view.told": viewMethod(services, viewParams, async ({ id, userId, conversationId }) => {
      const briefing = (await brief(userId, conversationId)).find(({ viewId }) => viewId === id);
      return {
        result: await store.calls.told(userId, id),
        failure: briefing?.failure,
        context: briefing?.context?.flatMap((part) => (part.type === "text" ? part.text : []))[0],
        tools: briefing?.offer?.tools,
      };
    }),
  };
  return { methods, brief };
}
