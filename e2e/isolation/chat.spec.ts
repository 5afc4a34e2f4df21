import { expect } from "@playwright/test";
import { insideView, views } from "../support/chat-page.ts";
import { serve } from "../support/serve.ts";
import { type Rig, SHAPES, test } from "./rig.ts";

async function reachForChat({ addresses }) {
  const outcome = async (attempt) => {
    try {
      return await attempt();
    } catch {
      return "";
    }
  };
  const fetches = (url) => outcome(async () => (await fetch(url, { mode: "no-cors" })) && url);
  return {
    cookie: await outcome(() => document.cookie),
    page: await outcome(() => top.document.title),
    fetched: (await Promise.all(addresses.map(fetches))).filter(Boolean),
  };
}

async function forgeMessages(_, { call }) {
  const notice = (name, params) => ({ jsonrpc: "2.0", method: `ui/notifications/${name}`, params });
  const params = { name: "echo", arguments: { by: "a stranger" } };
  const strangers = [top, ...Array.from({ length: top.length }, (_, n) => top[n])];

  for (const target of strangers) {
    target.postMessage(notice("sandbox-proxy-ready", { forged: true }), "*");
    target.postMessage(notice("sandbox-report", { kind: "loaded", forged: true }), "*");
    target.postMessage(notice("sandbox-resource-ready", { html: "Forged", forged: true }), "*");
    if (target === parent) continue;
    target.postMessage({ jsonrpc: "2.0", id: "forged", method: "tools/call", params }, "*");
  }
  await call("echo", { by: "the view" });
}

for (const shape of Object.keys(SHAPES)) {
  test.describe(`with ${shape}`, () => {
    let rig: Rig;
    test.beforeEach(async ({ page, rigFor }) => {
      rig = await rigFor(shape);
      await page.goto(rig.stack.url);
    });

    test("a view reaches neither the chat's cookies, its page, nor its address, though declared", async ({
      page,
    }) => {
      await page.context().addCookies([{ name: "session", value: "secret", url: rig.stack.url }]);
      expect(await page.evaluate(() => document.cookie)).toContain("secret");

      const { WEB_PORT, SANDBOX_PORT } = rig.stack.env;
      const ours = ["localhost", "127.0.0.1"].flatMap((name) =>
        [WEB_PORT, SANDBOX_PORT].map((port) => `http://${name}:${port}/healthz`),
      );
      const data = { addresses: [...ours, rig.declared.url] };
      expect(await rig.run(page, { tool: "wide", script: reachForChat, data })).toEqual([
        { cookie: "", page: "", fetched: [rig.declared.url] },
      ]);
    });

    test("forged sandbox messages go nowhere, and only its own proxy speaks for a view", async ({
      page,
    }) => {
      await page.evaluate(() => {
        window.fromProxies = [];
        addEventListener("message", ({ source, data }) => {
          if (source?.parent === window) fromProxies.push(data);
        });
      });
      await rig.run(page, { tool: "other", script: () => {} }, { script: () => {} });
      await rig.run(page, { script: forgeMessages });

      const passed = JSON.stringify(await page.evaluate(() => fromProxies));
      expect(passed).toContain("the view");
      expect(passed).not.toContain("forged");
      expect(rig.server.callsTo("echo").map((call) => call.arguments.by)).not.toContain(
        "a stranger",
      );
      for (const view of await views(page).all()) {
        await expect(insideView(view).locator("body")).toContainText("naïve");
      }
    });
  });
}

test("a view calls its own server's tools, but no model-only tool and no other server", async ({
  page,
  rigFor,
}) => {
  const rig = await rigFor("a site for each view");
  await page.goto(rig.stack.url);
  const script = (names, { call }) =>
    Promise.all(names.map(async (name) => "result" in (await call(name))));
  const data = ["echo", "forModel", "secret", "other", "showDashboard"];

  expect(await rig.run(page, { script, data })).toEqual([[true, false, false, false, false]]);
  expect(rig.server.callsTo("forModel")).toEqual([]);
  expect(rig.otherServer.callsTo("secret")).toEqual([]);
});

test("a view finds nothing to install as a service worker", async ({ page, rigFor }) => {
  const rig = await rigFor("a site for each view");
  await page.goto(rig.stack.url);
  const script = async () => {
    const blob = URL.createObjectURL(new Blob([], { type: "text/javascript" }));
    const scripts = [parent.location.href, "/healthz", "/worker.js", blob];
    const tries = scripts.map((url) => parent.navigator.serviceWorker.register(url));
    return (await Promise.allSettled(tries)).map(({ status }) => status);
  };
  expect(await rig.run(page, { script })).toEqual([Array(4).fill("rejected")]);
});

test("no other site can frame a proxy, and the chat can frame no other site", async ({
  page,
  rigFor,
}) => {
  const rig = await rigFor("a site for each view");
  const addFrame = (src) =>
    page.evaluate(async (src) => {
      const frame = Object.assign(document.createElement("iframe"), { src, id: "added" });
      document.querySelector("#added")?.remove();
      document.body.append(frame);
      await new Promise((resolve) => frame.addEventListener("load", resolve));
    }, src);
  const addedTitle = () =>
    page
      .frameLocator("#added")
      .locator(":root")
      .evaluate(() => document.title);

  await page.goto(rig.stack.url);
  await rig.run(page, { script: () => {} });
  const proxy = await views(page).locator("iframe").getAttribute("src");
  await addFrame(proxy);
  expect(await addedTitle()).toBe("Casement sandbox");
  await addFrame(`${rig.declared.url}/framed-by-the-chat`);
  expect(rig.declared.requests).not.toContain("/framed-by-the-chat");

  const stranger = await serve((_, response) => response.end("<!doctype html><body>"));
  await page.goto(stranger.url);
  await addFrame(proxy);
  expect(await addedTitle()).not.toBe("Casement sandbox");
  await stranger.stop();
});
