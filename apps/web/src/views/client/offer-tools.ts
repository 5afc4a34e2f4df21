import type { HostedView } from "@casement/bridge/host";
import type { OfferEvent, OfferReply } from "../server/offered-tools.ts";
import { latestOnly } from "./latest-only.ts";
import { ignoreLoss, socket } from "./socket.ts";

/** However often a view says that its tools changed, they are listed no more often than this. */
const RELIST_MS = 200;

interface OfferOptions {
  viewId: string;
  hosted: HostedView;
  signal: AbortSignal;
  onError: (error: Error) => void;
}

/** Offers a view's tools to the model until `signal` aborts. The result lists them (anew). */
export function offerTools({ viewId, hosted, signal, onError }: OfferOptions): () => void {
  const running = new Map<string, AbortController>();
  const replies = new Set<Promise<unknown>>();
  let offered = "[]";
  let withdraw: (() => void) | undefined;
  signal.addEventListener("abort", () => withdraw?.());

  async function run({ id, name, input }: OfferEvent & { type: "call" }): Promise<void> {
    const cancellation = new AbortController();
    running.set(id, cancellation);
    const answer: OfferReply = await hosted.callTool(name, input, cancellation.signal).then(
      (result) => ({ result }),
      (error: Error) => ({ error: error.message }),
    );
    running.delete(id);
    await socket().call("question.answer", { id, answer }).catch(ignoreLoss);
  }

  function receive(event: OfferEvent): void {
    if (event.type === "cancel") {
      running.get(event.id)?.abort();
      return;
    }
    const reply = run(event).finally(() => replies.delete(reply));
    replies.add(reply);
  }

  const relist = latestOnly<void>(async () => {
    const tools = await hosted.listTools();
    const listed = JSON.stringify(tools);
    if (signal.aborted || listed === offered) return;
    offered = listed;
    const previous = withdraw;
    withdraw = socket().subscribe("view.offer", { viewId, tools }, receive, onError);
    // A tool may itself change the list, and withdrawing its offer would fail its call.
    void Promise.all(replies).then(() => setTimeout(() => previous?.(), RELIST_MS));
  }, RELIST_MS);

  return () => void relist().catch((error) => signal.aborted || onError(error));
}
