import { expect, test } from "@playwright/test";
import { startFixtureServer, textResult } from "../support/fixture-server.ts";
import { callTool } from "../support/model-script.ts";
import { startStack } from "../support/stack.ts";
import { talk } from "../support/talk.ts";

test("with more tools than a model accepts, it finds the rest through a search", async () => {
  const tools = Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`filler_${n}`, {}]));
  tools.tide_table = {
    description: "High and low water in a harbour",
    run: () => textResult("High at 6"),
  };
  const server = await startFixtureServer({ tools });
  const stack = await startStack({ servers: { many: { url: server.url, trust: true } } });
  try {
    const chat = await talk(stack.url);
    await expect(async () => {
      await chat.say("Hello");
      expect(stack.model.lastRequest.toolNames).toContain("casement_search_tools");
    }).toPass();
    stack.model.reset();

    stack.model.reply(callTool("casement_search_tools", { query: "Harbour water" }));
    stack.model.reply(callTool("tide_table"));
    await chat.say("When is high tide?");
    await chat.say("And tomorrow?");

    const { requests } = stack.model;
    expect(requests.map(({ tools }) => tools.length)).toEqual([128, 128, 128, 128]);
    expect(requests.map(({ toolNames }) => toolNames.includes("tide_table"))).toEqual([
      false,
      true,
      true,
      true,
    ]);
    expect(requests[1].messages.at(-1).text).toBe("tide_table: High and low water in a harbour");
    expect(requests[2].messages.at(-1).text).toBe("High at 6");
  } finally {
    await Promise.all([stack.stop(), server.stop()]);
  }
});
