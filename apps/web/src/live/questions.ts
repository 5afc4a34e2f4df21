import { randomUUID } from "node:crypto";
import { z } from "zod";
import { type Bus, type Channel, firstMessage } from "./bus.ts";
import { idSchema, method } from "./method.ts";

const answers = (userId: string, questionId: string): Channel<unknown> =>
  `${userId}/question/${questionId}`;

interface AskOptions<Answer> {
  userId: string;
  answer: z.ZodType<Answer>;
  /** Gets the question to a tab, which replies with `question.answer` and this id. */
  show: (questionId: string) => void;
  signal: AbortSignal;
}

/**
 * Waits for the user, in whichever tab and on whichever replica. The first answer is the only one
 * that counts, so an approval cannot be replayed.
 */
export async function ask<Answer>(bus: Bus, options: AskOptions<Answer>): Promise<Answer> {
  const { userId, answer, show, signal } = options;
  const id = randomUUID();
  return answer.parse(await firstMessage(bus, answers(userId, id), () => show(id), signal));
}

export const questionMethods = (bus: Bus) => ({
  "question.answer": method(z.object({ id: idSchema, answer: z.unknown() }), (params, { user }) =>
    bus.publish(answers(user.id, params.id), params.answer),
  ),
});

export type QuestionMethods = ReturnType<typeof questionMethods>;
