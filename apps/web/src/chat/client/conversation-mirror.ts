import { Chat } from "@ai-sdk/react";
import type { ChatTransport } from "ai";
import type { LiveClient } from "../../live/live-client.ts";
import { type ChatMessage, callIdsOf } from "../../store/chat-message.ts";
import { giveHeadStart } from "../../views/client/head-start.ts";
import {
  type ConversationEvent,
  isBeingWritten,
  type MessagePage,
  type TurnStarted,
} from "../conversation-event.ts";
import type { ChatMethods } from "../server/chat-methods.ts";
import { AnswerStream } from "./answer-stream.ts";
import { CallStore } from "./call-store.ts";
import { newId } from "./new-id.ts";

export interface MirrorStatus {
  state: "loading" | "new" | "ready" | "deleted";
  hasOlder: boolean;
}

export interface MirrorOptions {
  id: string;
  live: () => LiveClient<ChatMethods>;
  /** Awaited before messages that hold these calls leave the screen. */
  beforeRemoving: (callIds: string[]) => Promise<void>;
  onStatus: (status: MirrorStatus) => void;
}

type Submit = (message: ChatMessage, answerId: string) => Promise<void>;

/** Keeps a `Chat` equal to the server's conversation, whichever tab or app starts a turn. */
export class ConversationMirror {
  readonly chat: Chat<ChatMessage>;
  readonly calls: CallStore;
  readonly #options: MirrorOptions;
  #status: MirrorStatus = { state: "loading", hasOlder: false };
  #answer: AnswerStream | undefined;
  #applied = Promise.resolve();

  constructor(options: MirrorOptions) {
    this.#options = options;
    this.calls = new CallStore((id) =>
      options.live().call("call.result", { id }, { repeatable: true }),
    );
    const transport: ChatTransport<ChatMessage> = {
      // Only the new message travels: the server has the rest.
      sendMessages: async ({ messages, metadata }) => {
        const answer = this.#follow(newId());
        await (metadata as Submit)(messages.at(-1) as ChatMessage, answer.id);
        return answer.chunks;
      },
      reconnectToStream: async () => this.#answer?.chunks ?? null,
    };
    this.chat = new Chat({ id: options.id, transport, generateId: newId });
  }

  /** Returns the function that stops watching. */
  watch(): () => void {
    const { id, live } = this.#options;
    return live().subscribe("conversation.watch", { id }, (event) => {
      this.#applied = this.#applied.then(() => this.#apply(event)).catch(console.error);
    });
  }

  get answering(): boolean {
    return this.#answer?.open ?? false;
  }

  /** Shows the message at once, and takes it back if `submit` fails. */
  async send(
    parts: ChatMessage["parts"],
    replaces: string | undefined,
    submit: Submit,
  ): Promise<void> {
    const before = this.chat.messages;
    const { promise: stored, resolve, reject } = Promise.withResolvers<void>();
    let shown = before;
    let sentAnswer: AnswerStream | undefined;
    const metadata: Submit = (message, answerId) => {
      shown = this.chat.messages;
      sentAnswer = this.#answer;
      resolve(submit(message, answerId));
      return stored;
    };
    this.chat.sendMessage({ parts, messageId: replaces }, { metadata }).catch(reject);
    try {
      await stored;
    } catch (error) {
      sentAnswer?.close();
      // Anything that the server has sent since is already the truth.
      if (this.chat.messages === shown) this.chat.messages = before;
      throw error;
    }
  }

  /** Lets the views in a message, and in all after it, finish before the server forgets them. */
  async prepareToRemove(messageId: string): Promise<void> {
    const { messages } = this.chat;
    const from = messages.findIndex(({ id }) => id === messageId);
    if (from !== -1) await this.#release(callIdsOf(messages.slice(from)));
  }

  async loadOlder(): Promise<void> {
    const { id, live } = this.#options;
    const before = this.chat.messages[0]?.id;
    if (!before) return;
    const page = await live().call("conversation.older", { id, before }, { repeatable: true });
    if (this.chat.messages[0]?.id !== before) return;
    for (const call of page.calls) this.calls.add(call);
    this.chat.messages = [...page.messages, ...this.chat.messages];
    this.#report({ hasOlder: page.hasOlder });
  }

  async #apply(event: ConversationEvent): Promise<void> {
    switch (event.type) {
      case "chunk":
        return this.#answer?.push(event.chunk);
      case "call":
        giveHeadStart(event.call);
        return this.calls.add(event.call);
      case "call-changed":
        return this.calls.change(event.id, event.change);
    }
    // The rest replace messages, which must first hold all that was streamed into them.
    await this.#answer?.settle();
    switch (event.type) {
      case "started":
        return this.#start(event);
      case "snapshot":
        return this.#restore(event);
      case "deleted":
        await this.#show([]);
        return this.#report({ state: "deleted", hasOlder: false });
    }
  }

  async #start({ after, messages }: TurnStarted): Promise<void> {
    const held = this.chat.messages;
    const kept = held.slice(0, held.findIndex(({ id }) => id === after) + 1);
    await this.#show([...kept, ...messages]);
    this.#report({
      state: "ready",
      hasOlder: kept.length > 0 ? this.#status.hasOlder : after !== null,
    });
  }

  async #restore({ messages, calls, hasOlder }: MessagePage): Promise<void> {
    for (const call of calls) this.calls.add(call);
    const last = messages.at(-1);
    // Chunks that `useChat` has yet to read would overwrite the snapshot with an older answer.
    if (!isBeingWritten(last) || last?.id !== this.#answer?.id) void this.chat.stop();
    const held = this.chat.messages;
    const overlap = held.findIndex(({ id }) => id === messages[0]?.id);
    const older = hasOlder && overlap > 0 ? held.slice(0, overlap) : [];
    await this.#show([...older, ...messages]);
    const vanished = this.#status.state === "ready" || this.#status.state === "deleted";
    this.#report({
      state: messages.length > 0 ? "ready" : vanished ? "deleted" : "new",
      hasOlder: older.length > 0 ? this.#status.hasOlder : hasOlder,
    });
  }

  /** An answer being written is never replaced, only streamed into, so its views stay mounted. */
  async #show(messages: ChatMessage[]): Promise<void> {
    const staying = new Set(callIdsOf(messages));
    await this.#release(callIdsOf(this.chat.messages).filter((id) => !staying.has(id)));

    const last = messages.at(-1);
    if (!last || !isBeingWritten(last)) {
      this.#answer?.close();
      this.chat.messages = messages;
      return;
    }
    const followed = this.#answer?.open && this.#answer.id === last.id ? this.#answer : undefined;
    const parts = (followed && this.chat.messages.find(({ id }) => id === last.id)?.parts) ?? [];
    this.chat.messages = messages.with(-1, { ...last, parts });
    const answer = followed ?? this.#follow(last.id);
    answer.catchUp(last);
    if (!followed) void this.chat.resumeStream();
  }

  #follow(answerId: string): AnswerStream {
    this.#answer?.close();
    this.#answer = new AnswerStream(answerId);
    return this.#answer;
  }

  async #release(callIds: string[]): Promise<void> {
    if (callIds.length > 0) await this.#options.beforeRemoving(callIds);
  }

  #report(change: Partial<MirrorStatus>): void {
    this.#status = { ...this.#status, ...change };
    this.#options.onStatus(this.#status);
  }
}
