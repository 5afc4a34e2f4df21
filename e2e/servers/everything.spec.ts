import { join } from "node:path";
import { expect } from "@playwright/test";
import { button, composer, converse, send } from "../support/chat-page.ts";
import { ROOT } from "../support/find-program.ts";
import { freePort } from "../support/free-port.ts";
import { callTool } from "../support/model-script.ts";
import { Program } from "../support/program.ts";
import { expectTold, question, test } from "./support/servers-test.ts";

const EVERYTHING = join(
  ROOT,
  "e2e/node_modules/@modelcontextprotocol/server-everything/dist/index.js",
);
const LOOPBACK_ONLY = join(ROOT, "apps/web/src/servers/server/testing/loopback-only.ts");

let program: Program | undefined;
test.afterEach(() => program?.stop("SIGKILL"));

async function entryFor(transport: string) {
  if (transport === "stdio") return { command: process.execPath, args: [EVERYTHING] };
  const PORT = String(await freePort());
  program = await new Program({
    command: [process.execPath, "--import", LOOPBACK_ONLY, EVERYTHING, transport],
    env: { PORT },
    ready: ({ output }) => output.includes(`port ${PORT}`),
  }).start();
  // No "type": the transport has to be found out.
  return { url: `http://127.0.0.1:${PORT}/${transport === "sse" ? "sse" : "mcp"}` };
}

for (const transport of ["stdio", "streamableHttp", "sse"]) {
  test(`server-everything works from the chat over ${transport}`, async ({
    page,
    stack,
    configure,
  }) => {
    await configure({ everything: { ...(await entryFor(transport)), trust: true } });
    await page.goto("/");

    await test.step("a prompt with arguments is a slash command", async () => {
      await composer(page).fill("/args");
      await expect(page.getByRole("option")).toHaveText(/args-prompt/);
      await page.keyboard.press("Enter");
      await page.getByLabel("city").fill("Osaka");
      await button(page, "Use prompt").click();
      await expect(composer(page)).toHaveValue(/weather in Osaka/);
    });

    await test.step("a picture shows, and the model has the server's instructions", async () => {
      stack.model.reply(callTool("get-tiny-image"));
      const answer = await converse(page, "Picture");
      await expect(answer.getByAltText("Image from the tool")).toHaveJSProperty("naturalWidth", 20);
      expect(stack.model.lastRequest.raw).toContain("Everything Server");
    });

    await test.step("progress shows, and Stop ends the call", async () => {
      stack.model.reply(callTool("trigger-long-running-operation", { duration: 60, steps: 400 }));
      await send(page, "Work");
      await expect(page.getByRole("progressbar")).toHaveAttribute("aria-valuenow", /^[1-9]/);
      await button(page, "Stop").click();
      await expect(page.getByRole("progressbar")).toHaveCount(0);
    });

    await test.step("a form is answered with typed values and its defaults", async () => {
      stack.model.reply(callTool("trigger-elicitation-request"));
      await send(page, "Ask me");
      await button(question(page), "Submit").click();
      await question(page).getByLabel("String", { exact: true }).fill("Ann");
      await question(page).getByLabel("Integer", { exact: true }).fill("7");
      await button(question(page), "Submit").click();
      await expectTold(stack, /"name": "Ann".*dark and stormy.*"integer": 7/s);
    });

    await test.step("a page opens only on a click, and the call then goes on", async () => {
      const url = `${stack.url}/healthz`;
      stack.model.reply(callTool("trigger-url-elicitation", { url, errorPath: false }));
      await send(page, "Send me there");
      await expect(question(page)).toContainText(url);
      const opened = page.context().waitForEvent("page");
      await question(page)
        .getByRole("button", { name: /^Open localhost/ })
        .click();
      expect(await (await opened).evaluate(() => window.opener)).toBeNull();
      await button(question(page), "Continue").click();
      await expectTold(stack, /accept/);
    });

    if (transport === "stdio") return;
    await test.step("calls work again after the server restarts", async () => {
      program.output = "";
      await program.restart("SIGKILL");
      await page.goto("/servers");
      await expect(page.getByRole("region", { name: "everything" })).toContainText("Connected");
      await page.goto("/");
      stack.model.reply(callTool("get-sum", { a: 2, b: 3 }));
      await converse(page, "Add");
      await expectTold(stack, "is 5");
    });
  });
}
