import { once } from "node:events";
import { createServer } from "node:net";
import { APICallError, generateText } from "ai";
import { expect, test } from "vitest";
import { modelFailure } from "./model-failure.ts";
import { createModels, modelSettings } from "./models.ts";

const refusal = (statusCode, message) =>
  new APICallError({ statusCode, message, url: "", requestBodyValues: {} });

test.each([
  [400, "Your input exceeds the context window of this model.", "too-long"],
  [400, "the request exceeds the available context size", "too-long"],
  [400, "prompt is too long: 210000 tokens > 200000 maximum", "too-long"],
  [404, "The model `x` does not exist", "unknown-model"],
  [429, "Rate limit reached", "rate-limited"],
  [429, "Too many tokens, please wait before trying again.", "rate-limited"],
  [400, "Unsupported parameter", "other"],
])("%i %s is %s", (status, message, cause) => {
  expect(modelFailure(refusal(status, message))).toEqual({ cause, detail: message });
});

test("an error that is not in OpenAI's shape still names its cause", () => {
  const responseBody = '{"object":"error","message":"x is not a multimodal model"}';
  const error = Object.assign(refusal(400, "Bad Request"), { responseBody });
  expect(modelFailure(error).detail).toContain("not a multimodal model");
});

test("a base URL whose server has stopped is unreachable", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const OPENAI_BASE_URL = `http://127.0.0.1:${server.address().port}/v1`;
  await once(server.close(), "close");
  const models = createModels(modelSettings.parse({ OPENAI_BASE_URL }));
  const error = await generateText({ ...models.pick().options, prompt: "Hi", maxRetries: 0 }).catch(
    (e) => e,
  );
  expect(modelFailure(error).cause).toBe("unreachable");
});

test("with neither key nor base URL there is no model, and the error says how to add one", () => {
  const models = createModels(modelSettings.parse({ OPENAI_MODEL: "a, b" }));
  expect(models.names).toEqual([]);
  expect(() => models.pick("a")).toThrow("Set OPENAI_API_KEY or OPENAI_BASE_URL");
});
