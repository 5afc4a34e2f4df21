import { LiveError, type LiveErrorCode } from "../../live/live-error.ts";
import { type Problem, problems } from "../problems.ts";

export function refusal(code: LiveErrorCode, problem: Problem): LiveError {
  return new LiveError(code, problems.en[problem], { data: problem });
}
