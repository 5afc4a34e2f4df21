import { randomUUID } from "node:crypto";
import type { Logger } from "@casement/service";
import { ContentBlockSchema } from "@modelcontextprotocol/core";
import { z } from "zod";
import { LiveError } from "../../live/live-error.ts";
import { idSchema, method, parseParams } from "../../live/method.ts";
import type { Models } from "../../model/models.ts";
import { textOf } from "../../store/chat-message.ts";
import { isContinuable } from "../is-continuable.ts";
import type { AppMessageQueue } from "./app-message-queue.ts";
import { CallRun } from "./call-run.ts";
import { serverCallable } from "./callable.ts";
import { turnCommands } from "./channels.ts";
import { type ModelTurnServices, modelTurn } from "./model-turn.ts";
import type { TurnRequest, Turns } from "./turns.ts";
import { blocksAsParts, userParts } from "./user-parts.ts";

export interface TurnServices extends ModelTurnServices {
  turns: Turns;
  appMessages: AppMessageQueue;
  models: Models;
  log: Logger;
  /** Throws a `LiveError` if this user may not start another turn just now. */
  admitTurn?: (userId: string) => Promise<void>;
}

const choices = z.object({ model: z.string().optional(), timeZone: z.string().default("UTC") });

export function turnMethods(services: TurnServices) {
  const { turns, appMessages, models, store, servers, bus, admitTurn } = services;

  async function byModel(
    userId: string,
    chosen: z.output<typeof choices>,
  ): Promise<Pick<TurnRequest, "userId" | "metadata" | "work">> {
    const model = models.pick(chosen.model);
    await admitTurn?.(userId);
    return {
      userId,
      metadata: { model: model.name },
      work: (answer, signal) => modelTurn(services, { ...chosen, model }, answer, signal),
    };
  }

  return {
    /** A message with the id of an earlier one is an edit of it. */
    "turn.start": method(
      choices.extend({
        conversationId: idSchema,
        answerId: idSchema,
        message: z.object({ id: idSchema, parts: userParts }),
      }),
      async ({ conversationId, answerId, message, ...chosen }, { user }) => {
        const filename = message.parts.find((part) => part.type === "file")?.filename;
        await turns.start({
          ...(await byModel(user.id, chosen)),
          conversationId,
          answerId,
          title: textOf(message) || filename || "Image",
          replaces: message.id,
          message: { ...message, role: "user" },
        });
      },
    ),

    "turn.retry": method(
      choices.extend({ conversationId: idSchema, answerId: idSchema }),
      async ({ conversationId, answerId, ...chosen }, { user }) => {
        const [last] = await store.messages.read(user.id, conversationId, { limit: 1 });
        if (last?.id !== answerId || last.metadata?.opened) {
          throw new LiveError("not-found", "Only the model's latest answer can be retried.");
        }
        const replaces = isContinuable(last) ? undefined : answerId;
        await turns.start({ ...(await byModel(user.id, chosen)), conversationId, replaces });
      },
    ),

    "turn.stop": method(z.object({ conversationId: idSchema }), ({ conversationId }, { user }) =>
      bus.publish(turnCommands(user.id, conversationId), { type: "stop" }),
    ),

    "app.open": method(
      z.object({
        conversationId: idSchema,
        server: z.string(),
        tool: z.string(),
        input: z.record(z.string(), z.unknown()),
      }),
      async ({ conversationId, server, tool: name, input }, { user }) => {
        const tool = (await servers.connection(user.id, server)).tools.get(name);
        if (!tool?.openable) throw new LiveError("not-found", `${server} has no app ${name}.`);
        const fault = tool.faultIn(input);
        if (fault) throw new LiveError("invalid", fault);
        await admitTurn?.(user.id);
        // The user chose the tool and its arguments, which is all that an approval would ask.
        const callable = { ...serverCallable(servers, user.id, tool), approval: undefined };
        await turns.start({
          userId: user.id,
          conversationId,
          title: tool.definition.title ?? tool.definition.annotations?.title ?? name,
          metadata: { opened: true },
          async work(answer, signal) {
            await (await CallRun.open(callable, { answer, bus, signal })).finish(input);
            signal.throwIfAborted();
            return { outcome: "done" };
          },
        });
      },
    ),

    "app.message": method(
      choices.extend({ viewId: idSchema, content: z.array(ContentBlockSchema) }),
      async ({ viewId, content, ...chosen }, { user }) => {
        const view = await store.calls.viewOwner(user.id, viewId);
        if (!view) throw new LiveError("not-found", "This view is gone.");
        const parts = parseParams(userParts, blocksAsParts(content));
        await appMessages.send({
          ...(await byModel(user.id, chosen)),
          conversationId: view.conversationId,
          message: { id: randomUUID(), role: "user", parts, metadata: { fromApp: view.server } },
        });
      },
    ),
  };
}
