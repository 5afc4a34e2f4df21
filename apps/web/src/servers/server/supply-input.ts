import { setTimeout as sleep } from "node:timers/promises";
import { isInputRequiredResult, specTypeSchemas } from "@modelcontextprotocol/client";
import { z } from "zod";
import { LiveError } from "../../live/live-error.ts";
import type { Elicitation, ElicitationAnswer } from "../question.ts";
import type { CallOptions } from "../servers.ts";

const MAX_ROUNDS = 20;
const MAX_QUESTIONS = 20;
/** A server that asks for nothing only wants to be asked again later. */
const POLL_PAUSE_MS = 250;

const elicitation = z.object({
  method: z.literal("elicitation/create"),
  params: z.looseObject({}),
});

function parseElicitation(key: string, request: unknown): Elicitation {
  // This protocol era gives a URL elicitation no id of its own.
  const params = { elicitationId: key, ...elicitation.safeParse(request).data?.params };
  const parsed = specTypeSchemas.ElicitRequestParams["~standard"].validate(params);
  if (parsed.issues) {
    throw new LiveError("unavailable", "The server asked for input that Casement cannot give.");
  }
  return parsed.value;
}

/**
 * From protocol 2026-07-28 on, a server that needs the user ends the request with its questions,
 * and the request is made again with the answers.
 */
export async function supplyInput<T>(
  send: (answers: object) => Promise<T>,
  { onElicit, signal }: CallOptions,
): Promise<T> {
  let answers = {};
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const result = await send(answers);
    if (!isInputRequiredResult(result)) return result;

    const requests = Object.entries(result.inputRequests ?? {});
    if (requests.length > MAX_QUESTIONS) break;
    if (requests.length === 0) await sleep(POLL_PAUSE_MS, undefined, { signal });
    const responses: [string, ElicitationAnswer][] = [];
    for (const [key, request] of requests) {
      const answer = await onElicit?.(parseElicitation(key, request), signal);
      responses.push([key, answer ?? { action: "cancel" }]);
    }
    answers = { inputResponses: Object.fromEntries(responses), requestState: result.requestState };
  }
  throw new LiveError("unavailable", "The server kept asking for more input.");
}
