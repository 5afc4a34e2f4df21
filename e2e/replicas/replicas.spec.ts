import { ElicitResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { expect, test } from "@playwright/test";
import { answers, button, converse, insideView, send, views } from "../support/chat-page.ts";
import { type FixtureServer, startFixtureServer, textResult } from "../support/fixture-server.ts";
import { callTool, forever, say, wait } from "../support/model-script.ts";
import { type Cluster, startCluster } from "./cluster.ts";

const readOnly = { annotations: { readOnlyHint: true } };
const NAME_FORM = {
  method: "elicitation/create",
  params: {
    message: "Who?",
    requestedSchema: { type: "object", properties: { name: { type: "string" } } },
  },
};

let cluster: Cluster;
let server: FixtureServer;
let gate: PromiseWithResolvers<void>;

test.beforeAll(async () => {
  server = await startFixtureServer({
    tools: {
      pay: { run: () => textResult("Paid") },
      look: { ...readOnly, run: () => textResult("Seen \0 whole") },
      gated: { ...readOnly, run: () => gate.promise.then(() => textResult("Let through")) },
      large: { ...readOnly, run: () => textResult("x".repeat(12_000_000)) },
      greet: {
        ...readOnly,
        run: async (_, extra) => {
          const { content } = await extra.sendRequest(NAME_FORM, ElicitResultSchema);
          return textResult(`Hello ${content.name}`);
        },
      },
    },
  });
  cluster = await startCluster({ shop: { url: server.url } });
});
test.afterAll(() => Promise.all([cluster.stop(), server.stop()]));
test.beforeEach(() => {
  cluster.model.reset();
  server.received.length = 0;
  gate = Promise.withResolvers();
});

const text = ({ messages }) =>
  messages.flatMap(({ parts }) => parts.map((part) => part.text ?? "")).join("");
const streamed = ({ events }) => events.map(({ chunk }) => chunk?.delta ?? "").join("");
const question = (chat) => chat.until(() => chat.calls().at(-1)?.questions?.[0]);
const outcomeOf = async (chat) => (await chat.snapshot()).messages.at(-1).metadata.outcome;
const status = async (replica, path: string, headers = {}) =>
  (await fetch(replica.direct + path, { headers })).status;

test("an answer started on one replica is rejoined and stopped on the other", async () => {
  cluster.model.reply(say("One,"), wait(gate.promise), say(" two"), wait(forever));
  const here = await cluster.a.talk();
  await here.start("Count");
  await here.until(() => streamed(here) === "One,");

  const there = await cluster.b.talk(here.id);
  expect(text(there.events[0])).toBe("CountOne,");
  gate.resolve();
  await there.until(() => streamed(there) === " two");
  await expect(there.start("Me too")).rejects.toMatchObject({ code: "busy" });
  expect(
    (await here.turn(() => there.call("turn.stop", { conversationId: here.id }))).outcome,
  ).toBe("stopped");
});

test("a call is approved once, and an elicitation answered, on the other replica", async () => {
  cluster.model.reply(callTool("pay")).reply(callTool("greet"));
  const here = await cluster.a.talk();
  await here.start("Pay and greet");
  const there = await cluster.b.talk(here.id);

  const { id } = await question(there);
  await Promise.all(
    [here, there, there].map((chat) => chat.call("question.answer", { id, answer: "allow" })),
  );
  await there.until(() => there.calls().length === 2);
  const form = await question(there);
  const answer = { action: "accept", content: { name: "Ada" } };
  await there.turn(() => there.call("question.answer", { id: form.id, answer }));

  expect(there.calls().map(({ result }) => result.content[0].text)).toEqual(["Paid", "Hello Ada"]);
  expect(server.callsTo("pay")).toHaveLength(1);
});

test("a result too large for Redis to push reaches the other replica whole", async () => {
  cluster.model.reply(callTool("large"));
  const here = await cluster.a.talk();
  const there = await cluster.b.talk(here.id);
  await there.turn(() => here.start("Go"));
  expect(there.calls()[0].result.content[0].text).toHaveLength(12_000_000);
  expect(there.events.filter(({ type }) => type === "snapshot")).toHaveLength(1);
});

test("metrics need their token, and logs hold no message text", async () => {
  await (await cluster.a.talk()).say("A private thought");
  expect(await status(cluster.a, "/metrics")).toBe(401);
  const metrics = await fetch(`${cluster.a.direct}/metrics`, {
    headers: { authorization: "Bearer scraper" },
  });
  expect(await metrics.text()).toMatch(
    /casement_socket_call_seconds_count\{method="turn.start",outcome="ok"\} [1-9]/,
  );
  await expect
    .poll(() => cluster.a.logs)
    .toContainEqual(expect.objectContaining({ msg: "turn ended", outcome: "done" }));
  expect(cluster.a.output).not.toMatch(/private thought|scraper/);
});

test("a database crash during a call loses nothing and repeats nothing", async () => {
  cluster.model.reply(callTool("gated")).reply(say("All done"));
  const here = await cluster.a.talk();
  await here.start("Go");
  await expect.poll(() => server.callsTo("gated")).toHaveLength(1);

  await cluster.postgres.program.stop("SIGQUIT");
  expect([await status(cluster.a, "/readyz"), await status(cluster.a, "/healthz")]).toEqual([
    503, 200,
  ]);
  gate.resolve();
  expect((await here.turn(() => cluster.postgres.program.start())).outcome).toBe("done");

  const { calls, ...page } = await (await cluster.b.talk(here.id)).snapshot();
  expect(text(page)).toBe("GoAll done");
  expect(calls).toMatchObject([{ result: textResult("Let through") }]);
  expect(server.callsTo("gated")).toHaveLength(1);
  expect(await status(cluster.a, "/readyz")).toBe(200);
});

test("a tab on the other replica catches up after the cache restarts", async () => {
  cluster.model.reply(say("Before,"), wait(gate.promise), callTool("look")).reply(say(" after"));
  const here = await cluster.a.talk();
  const there = await cluster.b.talk(here.id);
  await here.start("Go");
  await there.until(() => streamed(there) === "Before,");

  await cluster.valkey.program.stop("SIGKILL");
  expect((await here.turn(async () => gate.resolve())).outcome).toBe("done");
  await cluster.valkey.program.start();
  await there.until(() =>
    there.events.some((event) => event.messages && text(event) === "GoBefore, after"),
  );
  expect(there.calls()).toMatchObject([{ result: textResult("Seen \0 whole") }]);

  await expect
    .poll(() => [cluster.a, cluster.b].every(({ output }) => output.includes("Redis is back")))
    .toBe(true);
  expect((await here.turn(() => there.start("And now?"))).outcome).toBe("done");
  expect(server.callsTo("look")).toHaveLength(1);
});

test("after kill -9 of its replica an answer shows as interrupted, and goes on from the other", async ({
  page,
}) => {
  cluster.model.reply(callTool("look"), callTool("showDashboard")).reply(say("So"), wait(forever));
  const here = await cluster.a.talk();
  await here.start("Look");
  await page.goto(`${cluster.url}/c/${here.id}`);
  await expect(answers(page)).toContainText("So");
  await cluster.a.stop("SIGKILL");

  await expect(answers(page)).toContainText(/interrupted/i, { timeout: 40_000 });
  await button(answers(page), "Retry").press("Enter");
  await expect(answers(page).last()).toContainText("Done.");
  expect(cluster.model.lastRequest.raw).toContain("Seen");
  expect(server.callsTo("look")).toHaveLength(1);

  const dashboard = insideView(views(page));
  const requests = dashboard.getByRole("group", { name: "Requests", exact: true }).locator("data");
  const before = await requests.getAttribute("value");
  await button(dashboard, "Refresh").click();
  await expect(requests).not.toHaveAttribute("value", before);
});

test("on SIGTERM a replica sends its tabs elsewhere and finishes its answer first", async ({
  page,
}) => {
  await cluster.a.stop();
  cluster.model.reply(say("Begun,"), wait(gate.promise), say(" finished"));
  await page.goto(cluster.url);
  await send(page, "Go");
  await expect(answers(page)).toContainText("Begun,");
  await cluster.a.start();

  const moved = page.waitForEvent("websocket");
  const drained = cluster.b.stop("SIGTERM");
  await moved;
  gate.resolve();
  await expect(answers(page)).toContainText("Begun, finished");
  await drained;
  expect(cluster.b.child.exitCode).toBe(0);
  expect(await outcomeOf(await cluster.a.talk(page.url().split("/").at(-1)))).toBe("done");
  await expect(await converse(page, "Still there?")).toContainText("Done.");
});
