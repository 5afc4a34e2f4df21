import type { Addresses, Logger } from "@casement/service";
import { z } from "zod";
import type { Bus } from "../../live/bus.ts";
import { LiveError } from "../../live/live-error.ts";
import { type CallContext, idSchema, type Method, method } from "../../live/method.ts";
import type { Models } from "../../model/models.ts";
import type { Servers } from "../../servers/servers.ts";
import type { ToolCalls, ViewOwner } from "../../store/tool-calls.ts";
import type { ViewConsents } from "../../store/view-consents.ts";
import type { ViewOffers } from "../../store/view-offers.ts";
import type { ViewKey, Views } from "../../store/views.ts";

export interface ViewServices {
  store: { calls: ToolCalls; views: Views; offers: ViewOffers; consents: ViewConsents };
  bus: Bus;
  log: Logger;
  servers: Servers;
  models: Models;
  addresses: Addresses;
  secret: string;
  /** Throws a `LiveError` if this user may not use the model again just now. */
  admitTurn?: (userId: string) => Promise<void>;
}

export type OwnedView = ViewKey & ViewOwner;

export const viewParams = z.object({ viewId: idSchema });

/** A method on one view. Whose it is, and which server it belongs to, come from the store alone. */
export function viewMethod<Schema extends z.ZodType<{ viewId: string }>, Result, Event = never>(
  { store }: Pick<ViewServices, "store">,
  schema: Schema,
  handle: (
    view: OwnedView,
    params: z.output<Schema>,
    context: CallContext<Event>,
  ) => Promise<Result> | Result,
): Method<z.input<Schema>, Result, Event> {
  return method(schema, async (params, context: CallContext<Event>) => {
    const [id, userId] = [params.viewId, context.user.id];
    const owner = await store.calls.viewOwner(userId, id);
    if (!owner) throw new LiveError("not-found", "This view is gone.");
    return handle({ ...owner, id, userId }, params, context);
  });
}

/** Refuses `value` if its JSON is longer than `maxBytes`. */
export function limitSize(what: string, value: unknown, maxBytes: number): void {
  if (Buffer.byteLength(JSON.stringify(value)) <= maxBytes) return;
  const limit = maxBytes < 2 ** 20 ? `${maxBytes / 2 ** 10} kB` : `${maxBytes / 2 ** 20} MB`;
  throw new LiveError("too-large", `${what} may hold ${limit}.`);
}
