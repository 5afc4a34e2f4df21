import { type Attempt, useAttempt } from "../../chat/components/use-attempt.ts";
import { useStrings } from "../../ui/use-strings.ts";
import { problems } from "../problems.ts";

export function useAccountAttempt(): Attempt {
  return useAttempt(useStrings(problems));
}
