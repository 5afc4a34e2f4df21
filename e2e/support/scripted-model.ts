import type { IncomingMessage, ServerResponse } from "node:http";
import { text as readText } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { chatProtocol, responsesProtocol } from "./model-protocols.ts";
import { type Action, say } from "./model-script.ts";
import { serve } from "./serve.ts";

/** A request, the same for both protocols. */
export interface ModelRequest {
  api: "chat" | "responses";
  model: string;
  /** The whole body, for asserting that something appears nowhere in it. */
  raw: string;
  authorization?: string;
  messages: { role: "system" | "user" | "assistant" | "tool"; text: string; calls?: string[] }[];
  tools: { name: string; description?: string; parameters: object }[];
  toolNames: string[];
  /** Whether the host hung up before the reply was complete. */
  aborted: boolean;
}

type Reply = Action[] | ((request: ModelRequest) => Action[]);

/** A model that speaks Chat Completions and Responses over HTTP, and says what it is told to. */
export class ScriptedModel {
  requests: ModelRequest[] = [];
  /** Used when no reply is queued. */
  otherwise: Reply;
  url: string;
  stop: () => Promise<void>;
  #queue: Reply[] = [];

  static async start(port = 0) {
    const model = new ScriptedModel();
    const { url, stop } = await serve(
      (request, response) => model.#answer(request, response),
      port,
    );
    model.reset();
    return Object.assign(model, { url: `${url}/v1`, stop });
  }

  get lastRequest() {
    return this.requests.at(-1);
  }

  /** Queues the reply to one request. */
  reply(...actions: Action[]) {
    this.#queue.push(actions);
    return this;
  }

  reset() {
    this.requests = [];
    this.#queue = [];
    this.otherwise = [say("Done.")];
  }

  async #answer(incoming: IncomingMessage, response: ServerResponse) {
    const raw = await readText(incoming);
    const body = JSON.parse(raw);
    const api = incoming.url.endsWith("/responses") ? "responses" : "chat";
    const protocol = api === "chat" ? chatProtocol : responsesProtocol;
    const tools = protocol.tools(body);
    const request: ModelRequest = {
      api,
      model: body.model,
      raw,
      authorization: incoming.headers.authorization,
      messages: protocol.messages(body),
      tools,
      toolNames: tools.map(({ name }) => name),
      aborted: false,
    };
    this.requests.push(request);
    response.on("close", () => {
      request.aborted = !response.writableEnded;
    });

    const reply = this.#queue.shift() ?? this.otherwise;
    const actions = typeof reply === "function" ? reply(request) : reply;
    const json = (status, value) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(value));
    const refusal = actions.find(({ type }) => type === "refuse");
    if (refusal) return json(refusal.status, { error: { message: refusal.message } });
    if (body.stream) return stream(protocol, actions, response);
    const said = actions.flatMap((action) => (action.type === "text" ? action.chunks : []));
    json(200, protocol.whole(said.join("")));
  }
}

async function stream(protocol, actions: Action[], response: ServerResponse) {
  const send = (events) => {
    for (const event of events) {
      response.write(`data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`);
    }
  };
  response.writeHead(200, { "content-type": "text/event-stream" });
  send(protocol.start());
  let calls = 0;
  for (const [position, action] of actions.entries()) {
    if (action.type === "hang-up") return response.end();
    if (action.type === "wait") {
      await (typeof action.until === "number" ? sleep(action.until) : action.until);
      continue;
    }
    // Chat Completions numbers only the calls.
    const index = protocol === chatProtocol ? calls : position;
    if (action.type === "call") calls++;
    send(protocol.open(action, index));
    for (const [i, text] of action.chunks.entries()) {
      if (action.delayMs) await sleep(action.delayMs);
      if (action.midway && i === action.chunks.length - 1) await action.midway;
      if (response.destroyed) return;
      send(protocol.delta(action, index, text));
    }
    send(protocol.close(action, index));
  }
  send(protocol.finish(calls > 0));
  response.end();
}
