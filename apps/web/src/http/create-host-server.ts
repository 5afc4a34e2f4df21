import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { isLoopback, type Logger } from "@casement/service";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { type WebSocket, WebSocketServer } from "ws";
import { MAX_FRAME_BYTES, SOCKET_PATH } from "../live/frames.ts";
import { INTERNAL_FAILURE } from "../live/live-error.ts";
import type { Methods, User } from "../live/method.ts";
import type { PageInfo } from "../live/page-info.ts";
import { serveTab } from "../live/serve-tab.ts";
import { PROBE_PATHS } from "../ops/probes.ts";
import type { Api } from "./create-api.ts";
import type { Door } from "./door.ts";
import type { Pages } from "./start-pages.ts";

interface HostServerOptions {
  webUrl: string;
  door: Door;
  api: Api;
  probes: Hono;
  methods: Methods;
  pages: Pages;
  pageInfo: Omit<PageInfo, "user">;
  log: Logger;
}

export interface HostServer {
  server: Server;
  tabs: WebSocketServer;
}

const isPublicFile = (url: string): boolean =>
  url.startsWith("/_next/static/") || url === "/icon.svg";

function answer(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { "Content-Type": "text/plain; charset=utf-8" }).end(text);
}

function refuse(socket: Duplex, status: string): void {
  socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`);
}

/** Sends each request to the API, the socket or the pages, once it is known to be meant for us. */
export function createHostServer(options: HostServerOptions): HostServer {
  const { webUrl, door, methods, pages, pageInfo, log } = options;
  const { host } = new URL(webUrl);
  const serveApi = getRequestListener(options.api.fetch, { overrideGlobalObjects: false });
  const serveProbe = getRequestListener(options.probes.fetch, { overrideGlobalObjects: false });
  const tabs = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES });
  // Under DNS rebinding, another site's pages reach this port under that site's name.
  const isForUs = (request: IncomingMessage): boolean =>
    request.headers.host?.toLowerCase() === host;

  function turnAway(
    { method, headers, url = "/" }: IncomingMessage,
    response: ServerResponse,
  ): void {
    // People type 127.0.0.1 for localhost, and views load only within the one true origin.
    const isAlias = isLoopback(URL.parse(`http://${headers.host}`)?.hostname ?? "");
    const isPage = method === "GET" && url.startsWith("/") && !url.startsWith("/api/");
    if (isAlias && isPage) response.writeHead(307, { Location: webUrl + url }).end();
    else answer(response, 403, `Casement answers only at ${webUrl}. WEB_URL changes that.`);
  }

  async function servePage(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const user = await door.authenticate(request);
    const direction = await door.direct?.(
      URL.parse(request.url ?? "/", webUrl) ?? new URL(webUrl),
      !!user,
    );
    if (direction && "redirect" in direction) {
      response.writeHead(303, { Location: webUrl + direction.redirect }).end();
    } else if (direction) await pages.serve(request, response, direction);
    else if (user) await pages.serve(request, response, { page: { ...pageInfo, user } });
    else answer(response, 401, "Sign in first.");
  }

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { url = "/" } = request;
    response.setHeader("X-Content-Type-Options", "nosniff");
    response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
    response.setHeader("Referrer-Policy", "strict-origin");
    if (PROBE_PATHS.includes(url)) await serveProbe(request, response);
    else if (!isForUs(request)) turnAway(request, response);
    else if (url.startsWith("/api/")) await serveApi(request, response);
    else if (isPublicFile(url)) await pages.serve(request, response);
    else await servePage(request, response);
  }

  function admit(tab: WebSocket, request: IncomingMessage, user: User): void {
    const closed = new AbortController();
    tab.on("close", () => closed.abort());
    // A polite close would go on taking calls for as long as the other end put it off.
    door.watch?.(request, { user, onLost: () => tab.terminate(), signal: closed.signal });
    serveTab(tab, user, methods, log);
  }

  async function upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    // Any page may open a WebSocket to any address; only Origin tells ours from a view's.
    if (!isForUs(request) || request.headers.origin !== webUrl) refuse(socket, "403 Forbidden");
    else if (request.url !== SOCKET_PATH) pages.upgrade(request, socket, head);
    else {
      const user = await door.authenticate(request);
      if (!user) refuse(socket, "401 Unauthorized");
      else tabs.handleUpgrade(request, socket, head, (tab) => admit(tab, request, user));
    }
  }

  const server = createServer((request, response) => {
    route(request, response).catch((err: unknown) => {
      log.error({ err }, "request failed");
      if (response.headersSent) response.destroy();
      else answer(response, 500, INTERNAL_FAILURE);
    });
  });
  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    upgrade(request, socket, head).catch((err: unknown) => {
      log.error({ err }, "upgrade failed");
      refuse(socket, "503 Service Unavailable");
    });
  });
  const routes = options.api.routes.map(({ method, path }) => `${method} ${path}`);
  log.debug({ routes, methods: Object.keys(methods) }, "serving");
  return { server, tabs };
}
