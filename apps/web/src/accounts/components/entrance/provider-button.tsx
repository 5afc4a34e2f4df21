import type { ReactNode } from "react";
import { Button } from "../../../ui/button.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { useHydrated } from "../../../ui/use-hydrated.ts";
import { useStrings } from "../../../ui/use-strings.ts";
import { postAccount } from "../post-account.ts";
import { useAccountAttempt } from "../use-account-attempt.ts";
import { strings } from "./strings.ts";

export function ProviderButton({ name, next }: { name?: string; next?: string }): ReactNode {
  const t = useStrings(strings);
  const hydrated = useHydrated();
  const { attempt, pending, problem } = useAccountAttempt();

  async function leave(): Promise<void> {
    location.assign((await postAccount<{ url: string }>("oidc", { next })).url);
  }

  return (
    <>
      {problem && <Notice tone="danger">{problem}</Notice>}
      <Button
        disabled={!hydrated || pending}
        className="w-full pointer-coarse:h-11"
        onClick={() => attempt(leave)}
      >
        {t.withProvider(name)}
      </Button>
      <p className="flex items-center gap-3 text-tertiary text-xs before:grow before:border-t after:grow after:border-t">
        {t.or}
      </p>
    </>
  );
}
