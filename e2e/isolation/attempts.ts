import { expect } from "@playwright/test";
import { serve } from "../support/serve.ts";
import { startListener } from "./listener.ts";

/** Ways to make a request to an address that the view did not declare. Each runs in a view. */
export const REQUESTS = {
  fetch: ({ url }) => void fetch(url),
  WebSocket: ({ url }) => void new WebSocket(url.replace("http", "ws")),
  beacon: ({ url }) => navigator.sendBeacon(url),
  image: ({ url }) => void Object.assign(new Image(), { src: url }),
  stylesheet: ({ url }) =>
    document.head.insertAdjacentHTML("beforeend", `<link rel="stylesheet" href="${url}">`),
  script: ({ url }) =>
    document.head.append(Object.assign(document.createElement("script"), { src: url })),
  worker: ({ url }) => void new Worker(URL.createObjectURL(new Blob([`fetch("${url}")`]))),
  form: ({ url }) => {
    document.body.innerHTML = `<form method="post" action="${url}"></form>`;
    document.forms[0].submit();
  },
  "nested frame": ({ url }) => {
    document.body.innerHTML = `<iframe src="${url}"></iframe>`;
  },
  "fetch by the proxy": ({ url }) => void parent.fetch(url),
  "navigating itself": ({ url }) => location.assign(url),
  "navigating the proxy": ({ url }) => {
    const script = parent.document.createElement("script");
    parent.document.body.append(Object.assign(script, { text: `location.assign("${url}")` }));
  },
  "navigating the top page": ({ url }) => {
    top.location.href = url;
  },
  popup: ({ url }) => void open(url),
};

/** Ways to make contact without a request, which CSP does not govern. */
export const SIDE_CHANNELS = {
  // Through the proxy, since the view's own window has had the constructor taken away.
  WebRTC: async ({ stun }) => {
    window.peer = new parent.RTCPeerConnection({ iceServers: [{ urls: stun }] });
    peer.createDataChannel("out");
    await peer.setLocalDescription();
  },
};

/** Gives each attempt a listener of its own, so that even a bare connection has a known cause. */
async function withListeners(attempts: object, use) {
  const aimed = [];
  for (const [name, script] of Object.entries(attempts)) {
    const listener = await startListener();
    const data = { url: `${listener.url}/`, stun: listener.stun };
    aimed.push({ name, listener, probe: { script, data, onClick: true } });
  }
  try {
    return await use(aimed);
  } finally {
    await Promise.all(aimed.map(({ listener }) => listener.stop()));
  }
}

/** Makes every attempt in a view of the product. Returns the names of those that got out. */
export function attemptInViews(page, rig, attempts: object) {
  return withListeners(attempts, async (aimed) => {
    await page.goto(rig.stack.url);
    await rig.run(page, ...aimed.map(({ probe }) => probe));

    // By the time that a later view has reached its declared address, these have had their chance.
    const script = (url) => fetch(url).then((response) => response.text());
    const allowed = await rig.run(page, { tool: "wide", script, data: rig.declared.url });
    expect(allowed).toEqual(["Outside"]);

    const namesWith = (kind) =>
      aimed.filter(({ listener }) => listener[kind].length > 0).map(({ name }) => name);
    return { requests: namesWith("requests"), contacts: namesWith("contacts") };
  });
}

/** The control: in two frames with no guards, each attempt must reach its listener. */
export function expectAllToWorkUnguarded(page, attempts: object) {
  return withListeners(attempts, async (aimed) => {
    const site = await serve((request, response) => {
      const [, index, depth] = request.url.split("/");
      const { script, data } = aimed[index]?.probe ?? {};
      const frame = `<iframe src="/${index}/${Number(depth) + 1}" width="600" height="400"></iframe>`;
      const view = `<body><script>onclick = () => (${script})(${JSON.stringify(data)})</script>`;
      response.writeHead(200, { "Content-Type": "text/html" }).end(depth < 2 ? frame : view);
    });
    try {
      for (const [index, { name, listener }] of aimed.entries()) {
        await page.goto(`${site.url}/${index}/0`);
        await page.mouse.click(100, 100);
        const arrived = name in SIDE_CHANNELS ? listener.contacts : listener.requests;
        await expect.poll(() => arrived, { message: name, intervals: [25] }).not.toEqual([]);
      }
    } finally {
      await site.stop();
    }
  });
}
