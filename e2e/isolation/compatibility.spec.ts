import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { insideView, views } from "../support/chat-page.ts";
import { colorAt } from "./color-at.ts";
import { type Rig, test } from "./rig.ts";

const font = readFileSync(
  new URL(import.meta.resolve("@fontsource/tiny5/files/tiny5-latin-400-normal.woff2")),
  "base64",
);

async function useThePlatform({ font }) {
  localStorage.setItem("count", 1);
  sessionStorage.theme = "dark";
  const worker = new Worker(URL.createObjectURL(new Blob(["postMessage('ran')"])));
  const message = new Promise((resolve) => worker.addEventListener("message", resolve));
  const emptyModule = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);
  return {
    storage: [localStorage.count, sessionStorage.getItem("theme"), Object.keys(sessionStorage)],
    worker: (await message).data,
    built: new Function("return 6 * 7")(),
    wasm: "instance" in (await WebAssembly.instantiate(emptyModule)),
    font: (await new FontFace("Tiny", `url(data:font/woff2;base64,${font})`).load()).status,
    mode: document.compatMode,
    offersWebRtc: "RTCPeerConnection" in window,
    text: document.body.firstChild.data,
    language: document.documentElement.lang,
  };
}

for (const shape of ["a site for each view", "a single origin"]) {
  test.describe(`with ${shape}`, () => {
    let rig: Rig;
    test.beforeEach(async ({ page, rigFor }) => {
      rig = await rigFor(shape);
      await page.goto(rig.stack.url);
    });

    test("storage, workers, eval, WebAssembly, data: fonts and any text work", async ({ page }) => {
      expect(await rig.run(page, { script: useThePlatform, data: { font } })).toEqual([
        {
          storage: ["1", "dark", ["theme"]],
          worker: "ran",
          built: 42,
          wasm: true,
          font: "loaded",
          mode: "CSS1Compat",
          offersWebRtc: false,
          text: "大阪 naïve 🎉",
          language: "ja",
        },
      ]);
    });

    test("a view survives its own links and reloads, copies, and frames what it declared", async ({
      page,
    }) => {
      const script = (url) => {
        document.body.innerHTML = `<a href="#end">Down</a> <a href="${url}/left">Away</a>
          <button onclick="navigator.clipboard.writeText('x').then(() => this.append(' done'))">Copy</button>
          <button onclick="window.stale = true; location.reload()">Reload</button>
          <form action="${url}/left"><button>Submit</button></form>
          <iframe src="${url}" height="20"></iframe>`;
      };
      await rig.run(page, { tool: "wide", script, data: rig.declared.url });
      const view = insideView(views(page));
      const body = view.locator("body");
      await expect(view.frameLocator("iframe").locator("body")).toHaveText("Outside");

      await view.getByText("Copy").click();
      await expect(view.getByText("Copy done")).toBeVisible();

      // A written document reloads in one way before its address has changed, and another after.
      for (const links of [[], ["Away", "Submit", "Down"]]) {
        for (const link of links) await view.getByText(link).click();
        expect(await body.evaluate(() => location.hash)).toBe(links.length ? "#end" : "");
        await view.getByText("Reload").click();
        await expect.poll(() => body.evaluate(() => !window.stale).catch(() => false)).toBe(true);
        // The buttons come from the tool's input, so the host has sent that again.
        await expect(view.getByText("Copy", { exact: true })).toBeVisible();
      }
      expect(rig.declared.requests.join()).not.toContain("/left");
    });

    test("in dark mode a transparent view has no backdrop, and plain text stays legible", async ({
      page,
    }) => {
      await page.emulateMedia({ colorScheme: "dark" });
      const script = (html) => document.body.insertAdjacentHTML("beforeend", html);
      const additions = [
        "",
        '<b style="background: #fff">Card</b>',
        "<style>:root { color-scheme: light dark }</style>",
      ];
      await rig.run(page, ...additions.map((data) => ({ script, data })));

      for (const view of await views(page).all()) {
        const frame = view.locator("iframe");
        await frame.evaluate((element) => element.style.setProperty("background", "#080"));
        await frame.evaluate((element) => element.scrollIntoView({ block: "center" }));
        await expect.poll(() => colorAt(page, frame)).toEqual([0, 136, 0, 255]);
      }
      const text = (n) => insideView(views(page).nth(n)).locator("body");
      await expect(text(0)).toHaveCSS("color", "rgb(255, 255, 255)");
      await expect(text(1)).toHaveCSS("color", "rgb(0, 0, 0)");
    });

    test("the proxy reports errors, logs, blocked requests, and an Escape that the view left alone", async ({
      page,
    }) => {
      await page.evaluate(() => {
        window.reports = [];
        addEventListener("message", ({ data }) => {
          if (data.method === "ui/notifications/sandbox-report") reports.push(data.params);
        });
      });
      const script = (url) => {
        console.warn("x".repeat(5000));
        setTimeout(() => missing());
        fetch(url).catch(() => {});
        addEventListener("keydown", (event) => event.preventDefault(), { once: true });
      };
      await rig.run(page, { script, data: `${rig.declared.url}/undeclared` });
      const body = insideView(views(page)).locator("body");
      await body.click();
      await body.press("Escape");
      await body.press("Escape");
      await body.evaluate(() => setTimeout(() => console.log("last", { n: 1 })));

      const reports = () => page.evaluate(() => window.reports);
      await expect.poll(reports).toEqual(
        expect.arrayContaining([
          { kind: "loaded" },
          { kind: "console", level: "warn", text: "x".repeat(2000) },
          expect.objectContaining({ kind: "error", message: expect.stringContaining("missing") }),
          {
            kind: "violation",
            directive: "connect-src",
            blockedUri: `${rig.declared.url}/undeclared`,
          },
          { kind: "console", level: "log", text: 'last {"n":1}' },
        ]),
      );
      expect((await reports()).filter(({ kind }) => kind === "escape")).toHaveLength(1);
    });
  });
}

test("a browser that cannot resolve *.localhost gets an opaque view, and is told so", async ({
  page,
  rigFor,
}) => {
  const rig = await rigFor("a site for each view");
  await page.route(/\/\/\w+\.localhost:/, (route) => route.abort("namenotresolved"));
  await page.goto(rig.stack.url);
  expect(await rig.run(page, { script: () => origin })).toEqual(["null"]);
  await expect(views(page)).toContainText("without an origin of its own");
});

test("a view works in a proxy that offers no port, as one cached before an upgrade may", async ({
  page,
  rigFor,
}) => {
  const rig = await rigFor("a site for each view");
  await page.addInitScript(() => {
    if (window === top) return;
    window.MessageChannel = class extends MessageChannel {
      port2 = new ArrayBuffer(0);
    };
  });
  await page.goto(rig.stack.url);
  const script = () => [origin !== "null", new parent.MessageChannel().port2.byteLength];
  expect(await rig.run(page, { script })).toEqual([[true, 0]]);
});
