import type { CallToolResult, Implementation, Tool } from "@modelcontextprotocol/client";
import {
  AppBridge,
  type McpUiHostCapabilities,
  type McpUiHostContext,
  SANDBOX_RESOURCE_READY_METHOD,
} from "@modelcontextprotocol/ext-apps/app-bridge";
import { answerRequests } from "./answer-requests.ts";
import { CallFeed, type ToolRun } from "./call-feed.ts";
import type { ProxyFrame } from "./proxy-frame.ts";
import type { ViewHost } from "./view-host.ts";
import { ViewTransport } from "./view-transport.ts";

const TEARDOWN_PATIENCE_MS = 1500;
const MAX_OFFERED_TOOLS = 50;

export interface HostedViewOptions {
  /** Ready, and empty. */
  frame: ProxyFrame;
  html: string;
  hostInfo: Implementation;
  capabilities: McpUiHostCapabilities;
  /** Called once the HTML is on its way, since measuring the page takes a while. */
  firstContext: () => McpUiHostContext;
  host: ViewHost;
}

/** One document in one proxy, from its first script to its teardown. */
export class HostedView {
  readonly #bridge: AppBridge;
  readonly #confirmation = Promise.withResolvers<void>();
  #context: McpUiHostContext;
  #run: ToolRun | undefined;
  /** Absent until the view has initialized: before that it is sent nothing but answers. */
  #feed: CallFeed | undefined;
  #isConfirmed = false;

  constructor({ frame, html, hostInfo, capabilities, firstContext, host }: HostedViewOptions) {
    // First, so that the view is parsed while the bridge is built.
    const params = { html, ...capabilities.sandbox, report: true };
    const resource = { jsonrpc: "2.0", method: SANDBOX_RESOURCE_READY_METHOD, params } as const;
    frame.post(resource);
    host.onTraffic("host", resource);

    const context = firstContext();
    // Given a client, the bridge would call the server itself, past the relay's checks.
    const bridge = new AppBridge(null, hostInfo, capabilities, { hostContext: context });
    const transport = new ViewTransport(frame, host);
    this.#bridge = bridge;
    this.#context = context;
    answerRequests(bridge, transport, host, this.#confirmation.promise);

    let greeted: Implementation | undefined;
    bridge.oninitialized = () => {
      // A view that reloads itself shakes hands anew, and has forgotten all that it was told.
      if (bridge.getAppVersion() === greeted) return;
      greeted = bridge.getAppVersion();
      this.#feed = new CallFeed();
      bridge.setHostContext(this.#context);
      this.#deliver();
      host.onEvent({ kind: "initialized", capabilities: bridge.getAppCapabilities() ?? {} });
    };
    bridge.onsizechange = ({ height }) => {
      if (height !== undefined) host.onEvent({ kind: "resized", height });
    };
    bridge.onloggingmessage = (entry) => host.onEvent({ ...entry, kind: "log" });
    bridge.onrequestteardown = () => host.onEvent({ kind: "teardown-requested" });
    bridge.setNotificationHandler("notifications/tools/list_changed", () =>
      host.onEvent({ kind: "tools-changed" }),
    );
    void bridge.connect(transport);
  }

  /** Says that the HTML is current. Until then the view gets no call and its requests wait. */
  confirm(): void {
    this.#isConfirmed = true;
    this.#confirmation.resolve();
    this.#deliver();
  }

  setRun(run: ToolRun): void {
    this.#run = run;
    this.#deliver();
  }

  /** Takes the whole context. The view hears of what differs. */
  setContext(context: McpUiHostContext): void {
    this.#context = context;
    if (this.#feed) this.#bridge.setHostContext(context);
  }

  sendListChanged(kind: "tools" | "resources" | "prompts"): void {
    if (!this.#feed) return;
    void this.#bridge.notification({ method: `notifications/${kind}/list_changed`, params: {} });
  }

  async listTools(): Promise<Tool[]> {
    const tools: Tool[] = [];
    let cursor: string | undefined;
    for (let pages = 0; pages < MAX_OFFERED_TOOLS && tools.length < MAX_OFFERED_TOOLS; pages++) {
      const page = await this.#bridge.listTools(cursor === undefined ? {} : { cursor });
      tools.push(...page.tools.slice(0, MAX_OFFERED_TOOLS - tools.length));
      cursor = page.nextCursor;
      if (cursor === undefined) break;
    }
    return tools;
  }

  callTool(name: string, input: ToolRun["input"], signal: AbortSignal): Promise<CallToolResult> {
    return this.#bridge.callTool({ name, arguments: input }, { signal });
  }

  /** Gives the view a moment to finish, during which its requests are still served. */
  async teardown(reason: string): Promise<void> {
    if (this.#feed) {
      // The specification has a `reason`, which the SDK's type lacks.
      const params: object = { reason };
      await this.#bridge
        .teardownResource(params, { timeout: TEARDOWN_PATIENCE_MS })
        .catch(() => "An error or silence changes nothing: the view goes.");
    }
    this.close();
  }

  /** Ends the view's open requests at once. */
  close(): void {
    this.#feed = undefined;
    void this.#bridge.close();
  }

  #deliver(): void {
    if (!this.#feed || !this.#run || !this.#isConfirmed) return;
    for (const news of this.#feed.news(this.#run)) void this.#bridge.notification(news);
  }
}
