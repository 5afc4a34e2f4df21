import type { CallToolResult } from "@modelcontextprotocol/client";
import type { CallSource, ToolCall } from "../../servers/tool-call.ts";

export class CallStore implements CallSource {
  readonly #calls = new Map<string, ToolCall>();
  readonly #changes = new EventTarget();
  readonly #loading = new Map<string, Promise<void>>();
  readonly #fetchResult: (id: string) => Promise<CallToolResult | null>;

  constructor(fetchResult: (id: string) => Promise<CallToolResult | null>) {
    this.#fetchResult = fetchResult;
  }

  readonly get = (id: string): ToolCall | undefined => this.#calls.get(id);

  readonly subscribe = (id: string, listener: () => void): (() => void) => {
    this.#changes.addEventListener(id, listener);
    return () => this.#changes.removeEventListener(id, listener);
  };

  readonly loadResult = (id: string): Promise<void> => {
    const call = this.get(id);
    if (call?.state !== "done" || call.result) return Promise.resolve();
    const loading =
      this.#loading.get(id) ??
      this.#fetchResult(id)
        .then((result) => this.change(id, { result }))
        .finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  };

  /** A finished call never changes, so the copy at hand stays, with any result it has loaded. */
  add(call: ToolCall): void {
    if (this.get(call.id)?.state !== "done") this.#set(call);
  }

  change(id: string, change: Partial<ToolCall>): void {
    const call = this.get(id);
    if (call) this.#set({ ...call, ...change });
  }

  #set(call: ToolCall): void {
    this.#calls.set(call.id, call);
    this.#changes.dispatchEvent(new Event(call.id));
  }
}
