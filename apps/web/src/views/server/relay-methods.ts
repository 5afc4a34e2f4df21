import { RELAYED_METHODS } from "@casement/bridge/host";
import type { Progress, Result } from "@modelcontextprotocol/client";
import { z } from "zod";
import { LiveError } from "../../live/live-error.ts";
import { type CallContext, parseParams, untilAborted } from "../../live/method.ts";
import { ask } from "../../live/questions.ts";
import { approvalAnswer, elicitationAnswer, type Question } from "../../servers/question.ts";
import type { CallOptions, ListKind } from "../../servers/servers.ts";
import { audit, audited } from "./audit.ts";
import { type OwnedView, type ViewServices, viewMethod, viewParams } from "./view-services.ts";

export type RelayEvent = { progress: Progress } | { question: Question } | { settled: string };

const record = z.record(z.string(), z.unknown());

/** These keys speak for the connection, which is the host's and not the view's. */
const isReserved = (key: string): boolean =>
  key === "progressToken" || key.startsWith("io.modelcontextprotocol/");

const _meta = record
  .transform((meta) => {
    const own = Object.entries(meta).filter(([key]) => !isReserved(key));
    return own.length > 0 ? Object.fromEntries(own) : undefined;
  })
  .optional();

const callParams = z.object({ name: z.string().max(1000), arguments: record.optional(), _meta });
const readParams = z.object({ uri: z.string(), _meta });
const listParams = z.object({ cursor: z.string().optional(), _meta });

const requestSchema = viewParams.extend({
  method: z.enum(RELAYED_METHODS),
  params: z.unknown().default({}),
  wantsProgress: z.boolean().default(false),
});

/** Carries a view's requests to its own server, and that server's news back. */
export function relayMethods(services: ViewServices) {
  const { servers, bus, log } = services;

  async function askInView<Answer>(
    { user, emit, signal }: CallContext<RelayEvent>,
    answer: z.ZodType<Answer>,
    question: (id: string) => Question,
  ): Promise<Answer> {
    let asked: string | undefined;
    const show = (id: string): void => {
      asked = id;
      emit({ question: question(id) });
    };
    try {
      return await ask(bus, { userId: user.id, answer, show, signal });
    } finally {
      if (asked) emit({ settled: asked });
    }
  }

  async function callTool(
    { userId, server }: OwnedView,
    params: z.output<typeof callParams>,
    options: CallOptions,
    context: CallContext<RelayEvent>,
  ): Promise<Result> {
    const { name } = params;
    const connection = await servers.connection(userId, server);
    const tool = connection.tools.get(name);
    if (!tool) throw new LiveError("not-found", `${server} has no tool ${name}.`);
    if (!tool.forApp) {
      throw new LiveError("forbidden", `A view may not call ${name}: its visibility lacks "app".`);
    }
    if (!connection.trusted && tool.definition.annotations?.destructiveHint === true) {
      const input = params.arguments ?? {};
      const decision = await askInView(context, approvalAnswer, (id) => ({
        id,
        server,
        kind: "approval",
        tool: name,
        input,
        offerAlways: false,
      }));
      if (decision === "deny") throw new LiveError("forbidden", "The user denied this call.");
    }
    return connection.callTool(params, options);
  }

  return {
    "view.request": viewMethod(
      services,
      requestSchema,
      (view, { method, params, wantsProgress }, context: CallContext<RelayEvent>) => {
        const { signal, emit } = context;
        const { userId, server } = view;
        const options: CallOptions = {
          signal,
          onProgress: wantsProgress ? (progress) => emit({ progress }) : undefined,
          onElicit: (request, wanted) =>
            askInView(
              { ...context, signal: AbortSignal.any([signal, wanted]) },
              elicitationAnswer,
              (id) => ({ id, server, kind: "elicitation", request }),
            ),
        };

        if (method === "tools/call") {
          const call = parseParams(callParams, params);
          const action = { method, tool: call.name, signal };
          return audited(log, view, action, () => callTool(view, call, options, context));
        }
        return audited(log, view, { method, signal }, async (): Promise<Result> => {
          const parsed = parseParams(method === "resources/read" ? readParams : listParams, params);
          const connection = await servers.connection(userId, server);
          if (method !== "tools/list") return connection.request(method, parsed, options);
          const callable = connection.tools.values().filter((tool) => tool.forApp);
          return { tools: callable.map((tool) => tool.definition).toArray() };
        });
      },
    ),

    "view.watchLists": viewMethod(
      services,
      viewParams,
      async ({ userId, server }, _, { emit, signal }: CallContext<ListKind>) => {
        (await servers.connection(userId, server)).onListChanged(emit, signal);
        await untilAborted(signal);
      },
    ),

    /** For the requests that the tab serves itself. */
    "view.audit": viewMethod(
      services,
      viewParams.extend({
        method: z.enum([
          "ui/message",
          "ui/open-link",
          "ui/download-file",
          "sampling/createMessage",
        ]),
        outcome: z.enum(["allowed", "declined"]),
      }),
      (view, { method, outcome }) => audit(log, view, { method, outcome }),
    ),
  };
}
