import { startFixtureServer } from "../../support/fixture-server.ts";
import { say, wait } from "../../support/model-script.ts";
import { talk } from "../../support/talk.ts";
import { type Bench, type Figure, interleave, type Measure } from "../measure.ts";
import { format } from "../report.ts";
import { hostMemory, REPORT_MEMORY } from "../rig/host-memory.ts";
import { startCasement, startServer } from "../rig/hosts.ts";
import { prose } from "../rig/sample-text.ts";
import { answerWith } from "../rig/script-model.ts";
import { inNewTab, sendForView, timeViewCalls } from "../rig/tab.ts";

const TOOLS_A_SERVER = 25;

/** Returns the address of a host with `count` servers, besides the one that has the app. */
async function hostOfServers({ cleanup }: Bench, count: number, app: string): Promise<string> {
  const urls: Record<string, string> = { bench: app };
  const fields = ["query", "owner", "since", "until"].map((name) => [name, { type: "string" }]);
  const inputSchema = { type: "object", properties: Object.fromEntries(fields) };
  for (let server = 0; server < count; server++) {
    const tools = Array.from({ length: TOOLS_A_SERVER }, (_, n) => [
      `tool_${server}_${n}`,
      { description: prose(300), inputSchema },
    ]);
    const { url, stop } = await startFixtureServer({ tools: Object.fromEntries(tools) });
    cleanup.defer(stop);
    urls[`server-${server}`] = url;
  }
  const { url, model } = await startCasement(cleanup, urls);
  answerWith(model);
  return url;
}

export const manyTools: Measure = async (bench) => {
  const app = await startServer(bench.cleanup);
  const hosts: { count: number; url: string }[] = [];
  for (const count of [2, 20, 200])
    hosts.push({ count, url: await hostOfServers(bench, count, app) });
  const series = await interleave(hosts, { rounds: 3 }, ({ url }) =>
    inNewTab(bench.browser, async (page) => {
      await page.goto(url);
      const { sentAt, paintedAt } = await sendForView(page, "Show me");
      return paintedAt - sentAt;
    }),
  );
  return series.map(({ subject: { count }, samples }) => ({
    label: `Send to the first view, among ${count} servers with ${format(count * TOOLS_A_SERVER)} tools`,
    unit: "ms",
    samples,
  }));
};

export const manyAnswers: Measure = async ({ cleanup }) => {
  const { url, model, web } = await startCasement(cleanup, {}, REPORT_MEMORY);
  const text = prose(800);
  const figures: Figure[] = [];

  for (const count of [20, 200, 2000]) {
    // No answer starts until all have been asked for. Each then comes at 33 tokens a second.
    const allAsked = Promise.withResolvers<number>();
    model.reset();
    model.otherwise = () => {
      if (model.requests.length === count) allAsked.resolve(performance.now());
      return [wait(allAsked.promise), say(text, { size: 4, delayMs: 30 })];
    };
    const chats = await Promise.all(Array.from({ length: count }, () => talk(url)));
    const durations = await Promise.all(
      chats.map(async (chat) => {
        const ended = Promise.withResolvers<number>();
        chat.socket.on("message", () => {
          if (chat.events.at(-1).chunk?.type === "finish") ended.resolve(performance.now());
        });
        await chat.start("Tell me");
        return (await ended.promise) - (await allAsked.promise);
      }),
    );
    let lost = 0;
    for (const chat of chats) {
      const streamed = chat.events.map(({ chunk }) => chunk?.delta ?? "").join("");
      const { messages } = await chat.snapshot();
      if (streamed !== text || messages.at(-1).parts.at(-1).text !== text) lost++;
      chat.close();
    }
    const { peakMb } = await hostMemory(web);
    const limit = count <= 200 ? 500 : undefined;
    figures.push(
      {
        label: `${format(count)} answers at once, each 6 s of the model's time`,
        unit: "ms",
        samples: durations,
      },
      { label: "Those not whole in their tab and the store", unit: "", samples: [lost], limit: 0 },
      { label: "The host's peak resident memory", unit: "MB", samples: [peakMb], limit },
    );
  }
  return figures;
};

export const manyCalls: Measure = async ({ browser, cleanup }) => {
  const server = await startServer(cleanup);
  const { url, model, web } = await startCasement(cleanup, { bench: server }, REPORT_MEMORY);
  answerWith(model);
  return inNewTab(browser, async (page) => {
    await page.goto(url);
    await sendForView(page, "Show me");
    const figures: Figure[] = [];
    for (const count of [1000, 10_000, 100_000]) {
      await timeViewCalls(page, count, 16);
      const label = `The host's heap after ${format(count)}${figures.length ? " more" : ""} view calls`;
      figures.push({ label, unit: "MB", samples: [(await hostMemory(web)).heapMb] });
    }
    return figures;
  });
};
