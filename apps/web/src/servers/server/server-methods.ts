import { z } from "zod";
import type { Bus } from "../../live/bus.ts";
import { LiveError } from "../../live/live-error.ts";
import { type CallContext, method, type User, untilAborted } from "../../live/method.ts";
import { ask } from "../../live/questions.ts";
import { WHOLE_SERVER } from "../../store/server-choices.ts";
import type { Overview } from "../overview.ts";
import { elicitationAnswer, type Question } from "../question.ts";
import { serverName, serverUrl } from "./config/entry-schema.ts";
import type { Registry } from "./config/registry.ts";
import { toLiveError } from "./failures.ts";
import { summarize } from "./summarize.ts";
import { toolName } from "./tools/read-tools.ts";
import type { UserServers } from "./user-servers.ts";

/** Changes come in bursts, and a tab needs only the outcome. */
const SETTLE_MS = 20;

const ofServer = z.object({ server: serverName });

interface Dependencies {
  bus: Bus;
  registry: Registry;
  serversOf(userId: string): Promise<UserServers>;
}

function requireAdmin(user: User): void {
  if (!user.isAdmin) throw new LiveError("forbidden", "Only an admin can add or remove servers.");
}

export const serverMethods = ({ bus, registry, serversOf }: Dependencies) => ({
  "servers.watch": method(
    z.object({ details: z.boolean().default(false) }),
    async ({ details }, { user, signal, emit }: CallContext<Overview>) => {
      const servers = await serversOf(user.id);
      let timer: NodeJS.Timeout | undefined;
      let sent = "";
      const send = (): void => {
        timer = undefined;
        const overview: Overview = {
          servers: Array.from(registry.entries.values(), (it) => summarize(it, servers, details)),
          configFault: registry.fault,
          canEdit: user.isAdmin,
        };
        const json = JSON.stringify(overview);
        if (json !== sent) emit(overview);
        sent = json;
      };
      const sendSoon = (): void => {
        timer ??= setTimeout(send, SETTLE_MS);
      };
      for (const { link } of servers.connections.values()) link.revalidate();
      servers.on("change", sendSoon);
      send();
      await untilAborted(signal);
      servers.off("change", sendSoon);
      clearTimeout(timer);
    },
  ),

  "servers.add": method(z.object({ name: serverName, url: serverUrl }), (params, { user }) => {
    requireAdmin(user);
    return registry.add(params.name, params.url);
  }),

  "servers.remove": method(ofServer, ({ server }, { user }) => {
    requireAdmin(user);
    return registry.remove(server);
  }),

  "servers.reconnect": method(ofServer, async ({ server }, { user }) =>
    (await serversOf(user.id)).announce({ kind: "reconnect", server }),
  ),

  "servers.switch": method(
    ofServer.extend({ tool: toolName.optional(), on: z.boolean() }),
    async ({ server, tool, on }, { user }) => {
      const servers = await serversOf(user.id);
      const exists = tool
        ? servers.get(server).offer.tools.some(({ definition }) => definition.name === tool)
        : registry.entries.has(server);
      if (!exists) throw new LiveError("not-found", `There is no ${tool ?? server}.`);
      await servers.switch(server, tool ?? WHOLE_SERVER, on);
    },
  ),

  "servers.revoke": method(ofServer.extend({ tool: toolName }), async (params, { user }) =>
    (await serversOf(user.id)).revoke(params.server, params.tool),
  ),

  /** Returns the page to send the user to. */
  "servers.signIn": method(ofServer, async ({ server }, { user }) => {
    const { account, config } = (await serversOf(user.id)).get(server);
    if (!account) throw new LiveError("invalid", `${server} has no sign-in.`);
    return account.beginSignIn().catch((error) => Promise.reject(toLiveError(error, config)));
  }),

  "servers.signOut": method(ofServer, async ({ server }, { user }) => {
    const servers = await serversOf(user.id);
    await servers.get(server).account?.signOut();
    await servers.announce({ kind: "account", server });
  }),

  /** Emits each question that the server has for the user, and null once it is settled. */
  "prompts.get": method(
    ofServer.extend({ name: z.string(), arguments: z.record(z.string(), z.string()) }),
    async ({ server, ...params }, { user, signal, emit }: CallContext<Question | null>) =>
      (await serversOf(user.id)).get(server).getPrompt(params, {
        signal,
        onElicit: (request, asking) =>
          ask(bus, {
            userId: user.id,
            answer: elicitationAnswer,
            show: (id) => emit({ id, server, kind: "elicitation", request }),
            signal: asking,
          }).finally(() => emit(null)),
      }),
  ),
});

export type ServerMethods = ReturnType<typeof serverMethods>;
