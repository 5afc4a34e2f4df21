import { expect, type Page } from "@playwright/test";
import { answers, button, composer } from "../../support/chat-page.ts";
import { callTool, say } from "../../support/model-script.ts";
import type { ScriptedModel } from "../../support/scripted-model.ts";
import { talk } from "../../support/talk.ts";
import { interleave, type Measure, timed } from "../measure.ts";
import { format } from "../report.ts";
import { hostMemory, REPORT_MEMORY } from "../rig/host-memory.ts";
import { startCasement, startServer } from "../rig/hosts.ts";
import { markdown, prose } from "../rig/sample-text.ts";
import { answerWith } from "../rig/script-model.ts";
import { inNewTab, sendForView, type } from "../rig/tab.ts";

interface Large {
  /** It is measured at a tenth of this, too. */
  size: number;
  label(size: number): string;
  time(page: Page, model: ScriptedModel, size: number): Promise<number>;
}

function large({ size, label, time }: Large): Measure {
  return async ({ browser, cleanup }) => {
    const { url, model } = await startCasement(cleanup, { bench: await startServer(cleanup) });
    const series = await interleave([size / 10, size], { rounds: 3, warmUps: 0 }, (size) =>
      inNewTab(browser, async (page) => {
        model.reset();
        await page.goto(url);
        return time(page, model, size);
      }),
    );
    return series.map(({ subject, samples }) => ({ label: label(subject), unit: "ms", samples }));
  };
}

async function timeView(page: Page): Promise<number> {
  const { sentAt, paintedAt } = await sendForView(page, "Show me");
  return paintedAt - sentAt;
}

export const largeResult = large({
  size: 20e6,
  label: (size) => `Send to a result of ${size / 1e6} MB painted`,
  time(page, model, size) {
    answerWith(model, [callTool("show_small", { rows: size / 100 })]);
    return timeView(page);
  },
});

/** Ten times the size above is past the limit on a result. */
export const largeRefused: Measure = async ({ cleanup }) => {
  const server = await startServer(cleanup);
  const { url, model, web } = await startCasement(cleanup, { bench: server }, REPORT_MEMORY);
  const call = { name: "show_small", arguments: { rows: 200e6 / 100 } };
  const serverMs = await timed(async () => {
    const { body } = await fetch(server, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
      },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: call }),
    });
    await body?.cancel();
  });

  answerWith(model, [callTool(call.name, call.arguments)]);
  const chat = await talk(url);
  cleanup.defer(chat.close);
  const ms = await timed(async () => {
    await chat.start("Show me");
    const refusal = () => chat.calls()[0]?.cancellation?.message;
    await expect.poll(refusal, { intervals: [10], timeout: 60_000 }).toContain("32 MB");
  });
  const { peakMb } = await hostMemory(web);
  return [
    { label: "Send to the refusal of a result of 200 MB", unit: "ms", samples: [ms] },
    { label: "The server's own time to begin that result", unit: "ms", samples: [serverMs] },
    { label: "The host's peak resident memory", unit: "MB", samples: [peakMb] },
  ];
};

export const largeArguments = large({
  size: 200_000,
  label: (size) => `Send to painted, with ${format(size)} characters of arguments, 16 a chunk`,
  time(page, model, size) {
    answerWith(model, [callTool("show_small", { topic: prose(size) }, { size: 16 })]);
    return timeView(page);
  },
});

export const largeAttachment = large({
  size: 10e6,
  label: (size) => `Send to painted, with an attachment of ${size / 1e6} MB`,
  async time(page, model, size) {
    answerWith(model);
    await composer(page).fill("Show me");
    const file = { name: "log.txt", mimeType: "text/plain", buffer: Buffer.from(prose(size)) };
    await page.locator("input[type=file]").setInputFiles(file);
    await page.getByText(file.name).waitFor();
    return timeView(page);
  },
});

export const largeAnswer = large({
  size: 200_000,
  label: (size) => `Send to the end of ${format(size)} characters of Markdown, 16 a chunk`,
  async time(page, model, size) {
    model.reply(say(`${markdown(size)}# The end`, { size: 16 }));
    await type(page, "Tell me everything");
    return timed(async () => {
      await button(page, "Send").click();
      await answers(page).locator("h1").waitFor({ timeout: 120_000 });
    });
  },
});
