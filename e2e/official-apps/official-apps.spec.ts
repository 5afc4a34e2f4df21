import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { colorAt } from "../isolation/color-at.ts";
import { button, converse, userMessages } from "../support/chat-page.ts";
import { say } from "../support/model-script.ts";
import { type Stack, startStack } from "../support/stack.ts";
import { askFor, expectToFitItsFrame, officialServer, openApp } from "./open-app.ts";

const BASIC = ["basic-react", "basic-vue", "basic-vanillajs"];
const OTHERS = ["budget-allocator", "cohort-heatmap", "system-monitor", "threejs"];

let stack: Stack;
let folder: string;
let errors: string[];

test.use({ viewport: { width: 1100, height: 1100 } });

/** Two pages, with enough noise on the second to be read in several chunks. */
async function writePdf(browser, path: string) {
  const page = await browser.newPage();
  await page.setContent(`<h1>Harbour dues</h1><h1 style="break-before: page">Tide tables</h1>
    <canvas width="500" height="500"></canvas>`);
  await page.locator("canvas").evaluate((canvas) => {
    const noise = new ImageData(500, 500);
    noise.data.set(noise.data.map(() => Math.random() * 256));
    canvas.getContext("2d").putImageData(noise, 0, 0);
  });
  await page.pdf({ path });
  await page.close();
}

test.beforeAll(async ({ browser }) => {
  folder = mkdtempSync(join(tmpdir(), "casement-apps-"));
  await writePdf(browser, join(folder, "harbour.pdf"));
  stack = await startStack({
    servers: {
      ...Object.fromEntries([...BASIC, ...OTHERS].map((name) => [name, officialServer(name)])),
      pdf: officialServer("pdf", join(folder, "harbour.pdf")),
      debug: officialServer("debug", `--log-file=${join(folder, "debug.log")}`),
    },
  });
});

test.afterAll(async () => {
  await stack.stop();
  rmSync(folder, { recursive: true });
});

test.beforeEach(({ page }) => {
  stack.model.reset();
  errors = [];
  page.on("pageerror", ({ message }) => errors.push(message));
});

test.afterEach(() => expect(errors).toEqual([]));

const callsOf = (tool: string) => stack.web.logs.filter((line) => line.audit && line.tool === tool);

for (const server of BASIC) {
  test(`${server} fits its frame, calls its server, and sends a message, a log and a link`, async ({
    page,
  }) => {
    const { view, app } = await openApp(page, stack, server, "get-time");
    const time = app.locator("code");
    await expect(time).toHaveText(/^\d{4}-/);
    await expectToFitItsFrame(app);

    const first = await time.textContent();
    await button(app, "Get Server Time").click();
    await expect(time).not.toHaveText(first);
    await expect(time).toHaveText(/^\d{4}-/);

    stack.model.otherwise = [say("Heard.")];
    await button(app, "Send Log").click();
    await button(app, "Open Link").click();
    await expect(view).toContainText("https://modelcontextprotocol.io/");
    await button(app, "Send Message").click();
    await expect(userMessages(page).last()).toContainText("This is message text.");
    await expect(page.getByText("Heard.")).toBeVisible();
  });
}

test("budget-allocator stands 600 px tall, and the model can call its own tools", async ({
  page,
}) => {
  const { view, app } = await openApp(page, stack, "budget-allocator", "get-budget-data");
  await expect(app.getByRole("slider")).toHaveCount(5);
  await expect(view.locator("iframe")).toHaveCSS("height", "600px");

  await askFor(page, stack, "budget-allocator", "set-total-budget", { amount: 250000 });
  await expect(app.locator("#status-bar")).toContainText("$250,000");
});

test("cohort-heatmap fetches its own data on load", async ({ page }) => {
  const { app } = await openApp(page, stack, "cohort-heatmap", "get-cohort-data");
  await expect(app.getByText("100", { exact: true }).first()).toBeVisible();
  await expect.poll(() => callsOf("get-cohort-data").length).toBeGreaterThan(0);
  await expectToFitItsFrame(app);
});

test("system-monitor fits its frame and polls a tool that the model never sees", async ({
  page,
}) => {
  const { app } = await openApp(page, stack, "system-monitor", "get-system-info");
  await expect(app.locator("#memory-percent")).toHaveText(/^\d+%$/);
  await expectToFitItsFrame(app);
  await expect.poll(() => callsOf("poll-system-stats").length).toBeGreaterThan(1);
  expect(stack.model.requests).toHaveLength(2);
  expect(stack.model.lastRequest.toolNames.join()).not.toContain("poll-system-stats");
});

test("threejs runs the code in its input, and goes fullscreen", async ({ page }) => {
  const code = `const renderer = new THREE.WebGLRenderer({ canvas });
    renderer.setSize(width, height);
    renderer.setClearColor(0xff0000);
    renderer.render(new THREE.Scene(), new THREE.PerspectiveCamera());`;
  const { view, app } = await openApp(page, stack, "threejs", "show_threejs_scene", { code });
  await expect.poll(() => colorAt(page, app.locator("canvas"))).toEqual([255, 0, 0, 255]);

  await app.locator("canvas").hover();
  await app.getByTitle(/fullscreen/i).click();
  await expect
    .poll(async () => (await view.locator("iframe").boundingBox()).height)
    .toBeGreaterThan(800);
});

test("pdf reads a local file in chunks, shows it, and tells the model the page", async ({
  page,
}) => {
  const url = join(folder, "harbour.pdf");
  const { app } = await openApp(page, stack, "pdf", "display_pdf", { url });
  await expect(app.locator("#text-layer")).toContainText("Harbour dues");
  await app.locator("#next-btn").click();
  await expect(app.locator("#text-layer")).toContainText("Tide tables");
  expect(callsOf("read_pdf_bytes").length).toBeGreaterThan(1);
  expect(page.workers().map((worker) => worker.url())).toContainEqual(
    expect.stringMatching(/^blob:/),
  );

  stack.model.otherwise = [say("Read.")];
  await expect(async () => {
    await converse(page, "Which page is open?");
    expect(stack.model.lastRequest.raw).toContain("Tide tables");
  }).toPass();
});

test("every button of the debug app gets its answer", async ({ page }) => {
  const { view, app } = await openApp(page, stack, "debug", "debug-tool");
  const log = app.locator("#event-log");
  await expect(log).toContainText("ontoolinput");
  await expect(log).toContainText("ontoolresult");

  stack.model.otherwise = [say("Heard.")];
  const ids = await app
    .locator("#actions-content button")
    .evaluateAll((all) => all.map(({ id }) => id));
  for (const id of [...ids, "display-inline-btn"])
    await app.locator(`#${id}`).dispatchEvent("click");

  await expect(userMessages(page).filter({ hasText: "Hello from debug app!" })).toHaveCount(1);
  await expect(view).toContainText("https://modelcontextprotocol.io/");
  const answers = { "send-message-result": 2, "update-context": 3, "server-tool-result": 2 };
  for (const [event, count] of Object.entries(answers)) {
    await expect(log.getByText(`${event}:`)).toHaveCount(count);
  }
  for (const mode of ["fullscreen", "pip", "inline"]) {
    await expect(log).toContainText(`{"mode":"${mode}","result":{"mode":"${mode}"}}`);
  }
  await expect(log).not.toContainText("error:");
});
