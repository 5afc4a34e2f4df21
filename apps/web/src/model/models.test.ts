import { expect, onTestFinished, test } from "vitest";
import { say, think, wait } from "../../../../e2e/support/model-script.ts";
import { ScriptedModel } from "../../../../e2e/support/scripted-model.ts";
import { createModels, modelSettings } from "./models.ts";
import { streamModel } from "./stream-model.ts";

test("a local model's reasoning streams before its answer has begun", async () => {
  const model = await ScriptedModel.start();
  onTestFinished(() => model.stop());
  const heard = Promise.withResolvers();
  const thought = "Two lines,\nand then 大阪 at some length.";
  model.reply(think(thought, { size: 7 }), wait(heard.promise), say("An answer."));

  const models = createModels(modelSettings.parse({ OPENAI_BASE_URL: model.url }));
  const written = { "reasoning-delta": "", "text-delta": "" };
  const messages = [{ role: "user", content: "Hi" }];
  for await (const part of await streamModel(models.pick(), { messages })) {
    if (part.type in written) written[part.type] += part.text;
    if (part.type === "reasoning-delta") heard.resolve();
  }
  expect(Object.values(written)).toEqual([thought, "An answer."]);
});
