import type { JSONRPCMessage } from "@modelcontextprotocol/client";

/** Enough for the handshake, the input and the result, which an author looks for first. */
const MESSAGES_WHILE_CLOSED = 24;
const MAX_MESSAGES = 500;
const MAX_LINES = 200;

export interface TracedMessage {
  key: number;
  /** Milliseconds since the view began to load. */
  at: number;
  from: "host" | "view";
  message: JSONRPCMessage;
}

export interface LogLine {
  key: number;
  at: number;
  source: "log" | "console" | "error" | "violation";
  level: string;
  data: unknown;
}

/** What the inspector shows. While it is closed, messages after the first few are only counted. */
export class Trace {
  messages: TracedMessage[] = [];
  lines: LogLine[] = [];
  skipped = 0;
  #count = 0;
  #start = 0;
  #onChange: (() => void) | undefined;

  restart(): void {
    this.messages = [];
    this.lines = [];
    this.skipped = 0;
    this.#start = performance.now();
    this.#onChange?.();
  }

  /** Records everything until the returned function is called. */
  watch(onChange: () => void): () => void {
    this.#onChange = onChange;
    return () => {
      this.#onChange = undefined;
    };
  }

  addMessage(from: TracedMessage["from"], message: JSONRPCMessage): void {
    if (!this.#onChange && this.messages.length >= MESSAGES_WHILE_CLOSED) this.skipped++;
    else this.#add(this.messages, { ...this.#stamp(), from, message }, MAX_MESSAGES);
  }

  addLine(line: Omit<LogLine, "key" | "at">): void {
    // The SDK writes every message to the console at this level, which would crowd out the rest.
    if (line.source === "console" && line.level === "debug") return;
    this.#add(this.lines, { ...this.#stamp(), ...line }, MAX_LINES);
  }

  #stamp(): { key: number; at: number } {
    return { key: this.#count++, at: performance.now() - this.#start };
  }

  #add<Entry>(list: Entry[], entry: Entry, max: number): void {
    if (list.push(entry) > max) list.shift();
    this.#onChange?.();
  }
}
