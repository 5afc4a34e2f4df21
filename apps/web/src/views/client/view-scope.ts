import type { ContentBlock } from "@modelcontextprotocol/client";
import type { CallSource, ToolCall } from "../../servers/tool-call.ts";
import type { ContextChip } from "../view-app.ts";
import { Observable } from "./observable.ts";
import { socket } from "./socket.ts";
import type { ViewController } from "./view-controller.ts";

/** For a view that has not reported a height, and for one that fills whatever it is given. */
export const DEFAULT_HEIGHT = 360;

export type SendMessage = (viewId: string, content: ContentBlock[]) => Promise<void>;

/** Every view on the page, live or not. */
export const viewsOnPage = new Set<ViewController>();

/** What the views of one open conversation share. */
export class ViewScope {
  readonly calls: CallSource;
  readonly chips = new Observable<ContextChip[]>([]);
  readonly heights = new Map<string, number>();
  /** How many messages views have sent unasked since the user's own last one. */
  unasked: { after: string | null; count: number; at: number } | undefined;
  /** Absent until the conversation is watched. */
  sendMessage: SendMessage | undefined;
  readonly #conversationId: string;
  readonly #shown = new Set<string>();
  /** By the server's clock, as a call's `createdAt` is. */
  #openedAt: number | undefined;

  constructor(conversationId: string, calls: CallSource) {
    this.#conversationId = conversationId;
    this.calls = calls;
  }

  watch(sendMessage: SendMessage): () => void {
    this.sendMessage = sendMessage;
    return socket().subscribe("views.watch", { conversationId: this.#conversationId }, (event) => {
      if ("now" in event) this.#openedAt ??= event.now;
      else if ("chips" in event) this.chips.set(event.chips);
      else {
        for (const [id, height] of Object.entries(event.heights)) {
          if (!this.heights.has(id)) this.heights.set(id, height);
        }
        for (const view of viewsOnPage) view.stage.restoreHeight();
      }
    });
  }

  /** Whether the call is happening before the user's eyes, as against being read back. */
  isFresh({ id, state, createdAt }: ToolCall): boolean {
    if (this.#shown.has(id)) return false;
    const isOver = state === "done" || state === "cancelled";
    return !isOver || (this.#openedAt !== undefined && createdAt >= this.#openedAt);
  }

  markShown(id: string): void {
    this.#shown.add(id);
  }
}
