import { expect } from "@playwright/test";
import { converse, views } from "../support/chat-page.ts";
import { say } from "../support/model-script.ts";
import { SHAPES, test } from "./rig.ts";

/** Has a view tell its server that it is about to start `misbehave`, which never ends. */
async function unleash(page, rig, misbehave) {
  const started = rig.server.callsTo("echo").length;
  await page.goto(rig.stack.url);
  await rig.open(page, { script: `(_, { call }) => call("echo").then(${misbehave})` });
  await expect.poll(() => rig.server.callsTo("echo").length).toBeGreaterThan(started);
  await expect(page.getByText("Done.")).toBeVisible();
}

async function expectChatToWork(page, rig) {
  rig.stack.model.reply(say("Still here."));
  await expect(await converse(page, "Are you there?")).toContainText("Still here.");
}

for (const shape of Object.keys(SHAPES)) {
  test(`with ${shape}, a view in an endless loop leaves the chat usable`, async ({
    page,
    rigFor,
  }) => {
    const rig = await rigFor(shape);
    await unleash(page, rig, () => {
      for (;;);
    });
    await expectChatToWork(page, rig);
    if (shape === "a single origin") return;
    expect(await rig.run(page, { tool: "other", script: () => "alive" })).toEqual(["alive"]);
  });
}

for (const target of ["parent", "top"]) {
  test(`a view that floods its ${target} with messages leaves the chat usable`, async ({
    page,
    rigFor,
  }) => {
    const rig = await rigFor("a site for each view");
    const message = `{ jsonrpc: "2.0", method: "notifications/message", params: { level: "info", data: n } }`;
    const flood = `for (let n = 0; n < 5000; n++) ${target}.postMessage(${message}, "*")`;
    await unleash(page, rig, `() => setInterval(() => { ${flood} })`);
    // Past the proxy nothing paces the messages, so the host must stop the view.
    if (target === "top") await expect(views(page).locator("iframe")).toHaveCount(0);
    await expectChatToWork(page, rig);
  });
}

test("a view that takes its proxy's port and floods it is stopped", async ({ page, rigFor }) => {
  const rig = await rigFor("a site for each view");
  await page.goto(rig.stack.url);
  await rig.open(page, {
    script: (_, { call }) => {
      const { prototype } = parent.MessageEvent;
      const read = Object.getOwnPropertyDescriptor(prototype, "data").get;
      Object.defineProperty(prototype, "data", {
        get() {
          const port = this.target;
          if (port !== parent) {
            setInterval(() => {
              for (let n = 0; n < 500; n++) port.postMessage(n);
            });
          }
          return read.call(this);
        },
      });
      return call("echo");
    },
  });
  await expect(views(page)).toContainText("stopped for sending too many messages");
  await expectChatToWork(page, rig);
});
