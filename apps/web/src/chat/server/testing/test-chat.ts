import { randomUUID } from "node:crypto";
import { createLogger } from "@casement/service";
import { expect, onTestFinished, vi } from "vitest";
import { ScriptedModel } from "../../../../../../e2e/support/scripted-model.ts";
import { LocalBus } from "../../../live/local-bus.ts";
import { LOCAL_USER } from "../../../live/method.ts";
import { createModels, modelSettings } from "../../../model/models.ts";
import { temporaryDatabase } from "../../../store/testing/temporary-database.ts";
import { chatStore } from "../chat-store.ts";
import { modelTurn } from "../model-turn.ts";
import { Turns } from "../turns.ts";

/** One conversation on a real store and a scripted model. `tools` holds input schemas by name. */
export async function testChat({ tools = { probe: {} }, views = [], api = "chat" } = {}) {
  const model = await ScriptedModel.start();
  const callTool = vi.fn(async () => ({ content: [{ type: "text", text: "Fine." }] }));
  const catalog = {
    instructions: [],
    tools: Object.entries(tools).map(([name, schema]) => ({
      server: "fixture",
      definition: { name, inputSchema: { type: "object", ...schema } },
      modelName: name,
      forModel: true,
      resourceUri: null,
      faultIn: () => undefined,
    })),
  };
  const services = {
    store: chatStore(await temporaryDatabase()),
    bus: new LocalBus(),
    log: createLogger("test", "silent"),
    briefViews: async () => views,
    servers: {
      catalog: async () => catalog,
      needsApproval: async () => false,
      connection: async () => ({ callTool }),
    },
  };
  const turns = new Turns(services);
  onTestFinished(async () => {
    await turns.drain(0);
    await model.stop();
  });
  const models = createModels(modelSettings.parse({ OPENAI_BASE_URL: model.url, OPENAI_API: api }));
  const choices = { model: models.pick(), timeZone: "UTC" };

  /** Returns the stored answer. Without `text`, it continues the last one, as Retry does. */
  async function turn(text?: string, ...files: object[]) {
    await turns.start({
      userId: LOCAL_USER.id,
      conversationId: "c",
      title: "Test",
      message: text && {
        id: randomUUID(),
        role: "user",
        parts: [{ type: "text", text }, ...files],
      },
      metadata: { model: choices.model.name },
      work: (answer, signal) => modelTurn(services, choices, answer, signal),
    });
    await vi.waitFor(() => expect(turns.count).toBe(0), { timeout: 20_000, interval: 10 });
    const [answer] = await services.store.messages.read(LOCAL_USER.id, "c", { limit: 1 });
    return { ...answer.metadata, parts: answer.parts };
  }
  const toolTexts = () =>
    model.lastRequest.messages.filter(({ role }) => role === "tool").map(({ text }) => text);
  return { model, callTool, turn, toolTexts };
}
