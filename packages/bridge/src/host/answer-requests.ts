import { type Progress, ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/client";
import type { AppBridge } from "@modelcontextprotocol/ext-apps/app-bridge";
import pLimit from "p-limit";
import { parseDownloads } from "./downloads.ts";
import { parseLink } from "./links.ts";
import { RELAYED_METHODS, type ViewHost } from "./view-host.ts";
import { REFUSED, type ViewTransport } from "./view-transport.ts";

const MAX_IN_FLIGHT = 32;
const MAX_QUEUED = 256;
/** MCP's code for a sampling request that the user rejected. */
const USER_REJECTED = -1;

const outcome = (accepted: boolean): { isError?: true } => (accepted ? {} : { isError: true });

/** Gives a view's requests to its host. None has an effect before `confirmed` resolves. */
export function answerRequests(
  bridge: AppBridge,
  transport: ViewTransport,
  host: ViewHost,
  confirmed: Promise<void>,
): void {
  const calls = pLimit(MAX_IN_FLIGHT);
  const answer =
    <Params, Result>(handle: (params: Params, signal: AbortSignal) => Promise<Result> | Result) =>
    async (params: Params, { mcpReq }: { mcpReq: { signal: AbortSignal } }): Promise<Result> => {
      await confirmed;
      mcpReq.signal.throwIfAborted();
      return handle(params, mcpReq.signal);
    };

  // The relay parses these itself. The bridge's typed handlers would only parse them once more.
  bridge.fallbackRequestHandler = async (request, context) => {
    const method = RELAYED_METHODS.find((relayed) => relayed === request.method);
    if (!method) {
      throw new ProtocolError(ProtocolErrorCode.MethodNotFound, "Method not found");
    }
    if (calls.pendingCount >= MAX_QUEUED) {
      const limit = `${MAX_IN_FLIGHT} calls in flight and ${MAX_QUEUED} more waiting`;
      throw new ProtocolError(REFUSED, `Too many calls: a view may have ${limit}.`);
    }
    const progressToken = request.params?._meta?.progressToken;
    const notify = (progress: Progress): void => {
      const params = { ...progress, progressToken };
      void context.mcpReq.notify({ method: "notifications/progress", params });
    };
    const relay = answer((params, signal) => {
      transport.refundMessage();
      const onProgress = progressToken === undefined ? undefined : notify;
      return host.relay(method, params, { signal, onProgress });
    });
    return calls(relay, request.params, context);
  };

  bridge.onmessage = answer(async ({ content }, signal) =>
    outcome(await host.sendMessage(content, signal)),
  );
  bridge.onopenlink = answer(async ({ url }, signal) =>
    outcome(await host.openLink(parseLink(url), signal)),
  );
  bridge.ondownloadfile = answer(async (params, signal) =>
    outcome(await host.download(parseDownloads(params), signal)),
  );
  bridge.oncreatesamplingmessage = answer(async (params, signal) => {
    const result = await host.sample(params, signal);
    if (!result) throw new ProtocolError(USER_REJECTED, "The user declined the request.");
    return result;
  });
  bridge.onupdatemodelcontext = answer((params) => host.updateContext(params).then(() => ({})));
  bridge.onsetviewstate = answer(({ state }) => host.saveState(state).then(() => ({})));
  bridge.onrequestdisplaymode = answer(({ mode }) => ({ mode: host.requestDisplayMode(mode) }));
}
