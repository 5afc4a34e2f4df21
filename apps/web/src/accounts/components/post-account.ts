import { LiveError } from "../../live/live-error.ts";

/** Calls a route under /api/account, and fails as a socket call would. */
export async function postAccount<Result>(action: string, body: object = {}): Promise<Result> {
  const response = await fetch(`/api/account/${action}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  }).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  if (response?.ok) return answer;
  throw new LiveError(answer?.code ?? "disconnected", answer?.message, { data: answer?.data });
}
