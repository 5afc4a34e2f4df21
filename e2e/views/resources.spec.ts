import { expect, test } from "@playwright/test";
import { button, views } from "../support/chat-page.ts";
import { APP_MIME_TYPE, textResult } from "../support/fixture-server.ts";
import { serve } from "../support/serve.ts";
import { useApps } from "./support/apps.ts";
import { probeHtml } from "./support/probe.ts";

const TEXT = "大阪 naïve 🎉";
const connecting = (host) => ({ csp: { connectDomains: [`https://${host}`] } });
const COPIES = `<button onclick="navigator.clipboard.writeText('copied').then(() => this.textContent = 'Copied')">Copy</button>`;
const ANNOUNCES = (version) =>
  probeHtml({
    body: `<p>${version}</p>`,
    script: `probe.request("tools/call", { name: "loaded", arguments: { version: "${version}" } })`,
  });

let outside: Awaited<ReturnType<typeof serve>>;
test.beforeAll(async () => {
  outside = await serve((_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end("<h1>Embedded</h1>"),
  );
});
test.afterAll(() => outside.stop());

const world = useApps(() => {
  const embedded = { uri: "ui://embedded", mimeType: APP_MIME_TYPE, text: probeHtml() };
  return {
    shop: {
      apps: {
        flat: { tool: { _meta: { "ui/resourceUri": "ui://flat" } } },
        embedded: {
          tool: { run: () => ({ content: [{ type: "resource", resource: embedded }] }) },
        },
        blob: {
          resource: {
            text: undefined,
            blob: Buffer.from(probeHtml({ body: `<p>${TEXT}</p>` })).toString("base64"),
          },
        },
        foreign: { ui: { domain: "a904794854a047f6.claudemcpcontent.com", prefersBorder: "yes" } },
        modern: {},
        framing: {
          html: probeHtml({ body: `<iframe src="${outside.url}"></iframe>` }),
          ui: { csp: { frameDomains: [outside.url], resourceDomains: ["https://*.example.com"] } },
        },
        listed: { resource: { listing: { _meta: { ui: connecting("listing.example") } } } },
        both: {
          ui: connecting("content.example"),
          resource: { listing: { _meta: { ui: connecting("listing.example") } } },
        },
        copying: { html: probeHtml({ body: COPIES }), ui: { permissions: { clipboardWrite: {} } } },
        locating: { ui: { permissions: { geolocation: {}, camera: {} } } },
        changing: { html: ANNOUNCES("first"), tool: { run: () => textResult("Changed") } },
        heavy: { html: probeHtml({ body: `<!-- ${"heavy ".repeat(700_000)} -->` }) },
      },
      tools: { loaded: {} },
    },
    other: { apps: { elsewhere: { ui: { permissions: { geolocation: {} } } } } },
  };
});

const granted = (probe) => probe.run(({ host }) => host.hostCapabilities.sandbox);

test("the flat key, an embedded copy, a base64 blob and another host's domain each give one view", async ({
  page,
}) => {
  await world.show(page, "flat");
  await world.show(page, "embedded");
  await world.show(page, "foreign");
  const blob = await world.show(page, "blob");
  await expect(blob.inside.locator("p")).toHaveText(TEXT);
  await expect(views(page)).toHaveCount(4);
  await expect(blob.section).toHaveAccessibleName("blob shop");
  await expect(blob.frame).toHaveAttribute("title", "blob");
});

test("storage, a blob worker, a function from a string, WebAssembly and a data font all work", async ({
  page,
}) => {
  const probe = await world.show(page, "modern");
  const outcomes = await probe.run(async () => {
    const stored = localStorage.getItem("nothing");
    const violations = [];
    addEventListener("securitypolicyviolation", (event) => violations.push(event.blockedURI));
    const worker = new Worker(URL.createObjectURL(new Blob(["postMessage(7)"])));
    const { data } = await new Promise((resolve) => worker.addEventListener("message", resolve));
    const wasm = await WebAssembly.instantiate(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
    // These bytes are no font. What counts is that the policy lets the browser look at them.
    await new FontFace("F", "url(data:font/woff2;base64,AAAA)").load().catch(() => {});
    await new Promise((resolve) => setTimeout(resolve));
    return [stored, data, new Function("return 8")(), typeof wasm.instance, violations];
  });
  expect(outcomes).toEqual([null, 7, 8, "object", []]);
});

test("declared domains are applied, shown in the header and logged; the content's beat the listing's", async ({
  page,
}) => {
  const headers = new Map();
  page.on("response", (response) => headers.set(response.url(), response.headers()));
  const framing = await world.show(page, "framing");
  await expect(framing.inside.frameLocator("iframe").locator("h1")).toHaveText("Embedded");
  const header = headers.get(await framing.frame.getAttribute("src"))["content-security-policy"];
  expect(header).toMatch(/img-src [^;]*https:\/\/\*\.example\.com/);
  await framing.section.getByRole("button", { name: "*.example.com" }).click();
  await expect(framing.section.getByRole("definition")).toHaveText([
    "https://*.example.com",
    outside.url,
  ]);

  const listed = await world.show(page, "listed");
  expect((await granted(listed)).csp.connectDomains).toEqual(["https://listing.example"]);
  const both = await world.show(page, "both");
  expect((await granted(both)).csp.connectDomains).toEqual(["https://content.example"]);
  expect(world.audit("view-policy").at(-1)).toMatchObject({
    server: "shop",
    resourceUri: "ui://both",
    policy: { csp: { connectDomains: ["https://content.example"] } },
  });
});

test("a view that declares clipboardWrite copies on a click, with no question", async ({
  page,
}) => {
  const probe = await world.show(page, "copying");
  await button(probe.inside, "Copy").click();
  await expect(button(probe.inside, "Copied")).toBeVisible();
  await expect(button(probe.section, "Allow")).toHaveCount(0);
});

test("camera and location wait for consent, which covers one server, lasts, and can be revoked", async ({
  page,
}) => {
  const mayLocate = (probe) =>
    probe.run(() => document.featurePolicy.allowsFeature("geolocation")).catch(() => "reloading");
  const probe = await world.show(page, "locating");
  expect(await mayLocate(probe)).toBe(false);
  expect((await granted(probe)).permissions).toEqual({});
  await expect(probe.section).toContainText("Let the apps of shop use your camera and location?");
  await button(probe.section, "Allow").click();
  await expect.poll(() => mayLocate(probe)).toBe(true);
  await probe.hears("tool-result");

  await page.reload();
  expect((await granted(probe)).permissions).toEqual({ camera: {}, geolocation: {} });
  await button(probe.section, "camera, location").click();
  const elsewhere = await world.show(page, "elsewhere");
  expect(await mayLocate(elsewhere)).toBe(false);

  await button(probe.section, "Revoke location").click();
  await expect.poll(() => mayLocate(probe)).toBe(false);
  expect((await granted(probe)).permissions).toEqual({ camera: {} });
  expect(world.servers.shop.callsTo("locating")).toHaveLength(1);
});

test("changed HTML and a changed policy show on the next call, and the old copy does nothing", async ({
  page,
}) => {
  const { shop } = world.servers;
  await expect((await world.show(page, "changing")).inside.locator("p")).toHaveText("first");
  shop.resources["ui://changing"].text = ANNOUNCES("second");
  await expect((await world.show(page, "changing")).inside.locator("p")).toHaveText("second");
  shop.resources["ui://changing"]._meta = { ui: connecting("new.example") };
  const third = await world.show(page, "changing");
  expect((await granted(third)).csp.connectDomains).toEqual(["https://new.example"]);
  await expect
    .poll(() => shop.callsTo("loaded").map((call) => call.arguments.version))
    .toEqual(["first", "second", "second"]);

  shop.resources["ui://changing"].text = ANNOUNCES("after a reload");
  await page.reload();
  await third.hears("tool-result");
  await expect(third.inside.locator("p")).toHaveText("after a reload");
});

test("4 MB of HTML crosses the socket once for any number of views", async ({ page }) => {
  let copies = 0;
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      if (payload.length > 4_000_000) copies++;
    }),
  );
  const first = await world.show(page, "heavy");
  const second = await world.show(page, "heavy");
  expect(copies).toBe(1);
  await page.reload();
  await Promise.all([first.hears("tool-result"), second.hears("tool-result")]);
  expect(copies).toBe(2);
});

test("a view is two sandboxed frames down, and gets its HTML from a proxy on another site", async ({
  page,
}) => {
  const probe = await world.show(page, "modern");
  const flags = "allow-scripts allow-same-origin allow-forms";
  await expect(probe.frame).toHaveAttribute("sandbox", flags);
  await expect(probe.frame.contentFrame().locator("iframe")).toHaveAttribute("sandbox", flags);
  expect(await probe.run(() => [location.hostname, parent === top, parent.parent === top])).toEqual(
    [expect.stringMatching(/^\w+\.localhost$/), false, true],
  );
});
