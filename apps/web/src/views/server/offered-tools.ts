import { randomUUID } from "node:crypto";
import type { CallToolResult } from "@modelcontextprotocol/client";
import { CallToolResultSchema, ToolSchema } from "@modelcontextprotocol/core";
import { z } from "zod";
import type { Channel } from "../../live/bus.ts";
import { LiveError } from "../../live/live-error.ts";
import { type CallContext, untilAborted } from "../../live/method.ts";
import { ask } from "../../live/questions.ts";
import { OFFER_LEASE_MS } from "../../store/view-offers.ts";
import type { ViewKey } from "../../store/views.ts";
import { MAX_OFFER_BYTES } from "../limits.ts";
import { aboutView } from "./audit.ts";
import { limitSize, type ViewServices, viewMethod, viewParams } from "./view-services.ts";

const CALL_TIMEOUT_MS = 30_000;

/** The tab replies to a call with `question.answer`, under the call's id. */
export type OfferEvent =
  | { type: "call"; id: string; name: string; input: Record<string, unknown> }
  | { type: "cancel"; id: string };

const replySchema = z.union([
  z.object({ error: z.string() }),
  z.object({ result: CallToolResultSchema }),
]);
export type OfferReply = z.input<typeof replySchema>;

const toTab = (userId: string, offerId: string): Channel<OfferEvent> =>
  `${userId}/view-offer/${offerId}`;
const withdrawal = (userId: string, offerId: string): Channel<null> =>
  `${userId}/view-offer/${offerId}/withdrawn`;

export function offerMethods(services: ViewServices) {
  const { store, bus, log } = services;
  const warn = (err: unknown): void => log.warn({ err }, "a view's offer could not be updated");

  return {
    /** The tools stand for as long as this call is open. Calls of them are its events. */
    "view.offer": viewMethod(
      services,
      viewParams.extend({ tools: z.array(ToolSchema).max(50) }),
      async (view, { tools }, { signal, emit }: CallContext<OfferEvent>) => {
        limitSize("The list of a view's tools", tools, MAX_OFFER_BYTES);
        const id = randomUUID();
        await bus.subscribe(toTab(view.userId, id), emit, signal);
        await store.offers.add(id, view, tools);
        const names = tools.map(({ name }) => name);
        log.info({ audit: "view-tools", ...aboutView(view), tools: names }, "view offers tools");

        const renewal = setInterval(() => store.offers.renew(id).catch(warn), OFFER_LEASE_MS / 3);
        await untilAborted(signal);
        clearInterval(renewal);
        await store.offers.remove(id).catch(warn);
        bus.publish(withdrawal(view.userId, id), null);
      },
    ),
  };
}

/** Calls a view's tool in whichever tab shows the view, on whichever replica. */
export async function callOfferedTool(
  { store, bus }: ViewServices,
  { id: viewId, userId, conversationId }: ViewKey,
  call: { name: string; input: Record<string, unknown>; signal: AbortSignal },
): Promise<CallToolResult> {
  const closed = new LiveError("not-found", "The view that offered this tool is closed.");
  const offer = (await store.offers.standing(userId, conversationId)).get(viewId);
  if (!offer) throw closed;

  const over = new AbortController();
  const signal = AbortSignal.any([call.signal, over.signal]);
  const late = `The view did not answer within ${CALL_TIMEOUT_MS / 1000} seconds.`;
  const timer = setTimeout(() => over.abort(new LiveError("unavailable", late)), CALL_TIMEOUT_MS);
  const channel = toTab(userId, offer.id);
  const show = (id: string): void => {
    bus.publish(channel, { type: "call", id, name: call.name, input: call.input });
    signal.addEventListener("abort", () => bus.publish(channel, { type: "cancel", id }));
  };
  try {
    await bus.subscribe(withdrawal(userId, offer.id), () => over.abort(closed), signal);
    const reply = await ask(bus, { userId, answer: replySchema, show, signal });
    if ("error" in reply) throw new LiveError("upstream", reply.error);
    return reply.result;
  } finally {
    clearTimeout(timer);
    over.abort();
  }
}
