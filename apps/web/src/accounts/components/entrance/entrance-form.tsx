import type { ReactNode } from "react";
import { Button } from "../../../ui/button.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { useHydrated } from "../../../ui/use-hydrated.ts";
import { fieldsOf } from "../fields-of.ts";
import { postAccount } from "../post-account.ts";
import { useAccountAttempt } from "../use-account-attempt.ts";

interface EntranceFormProps {
  route: "sign-in" | "setup" | "redeem";
  /** The label of the button that submits. */
  action: string;
  next?: string;
  children: ReactNode;
}

/** A form that ends with its sender signed in. */
export function EntranceForm({
  route,
  action,
  next = "/",
  children,
}: EntranceFormProps): ReactNode {
  const hydrated = useHydrated();
  const { attempt, pending, problem } = useAccountAttempt();

  async function enter(fields: object): Promise<void> {
    await postAccount(route, fields);
    location.replace(next);
    // The button stays disabled until the next page arrives.
    await new Promise(() => {});
  }

  return (
    <form
      method="post"
      className="space-y-4"
      onSubmit={(event) => attempt(() => enter(fieldsOf(event)))}
    >
      {children}
      {problem && <Notice tone="danger">{problem}</Notice>}
      <Button
        variant="primary"
        type="submit"
        disabled={!hydrated || pending}
        className="mt-1 w-full pointer-coarse:h-11"
      >
        {action}
      </Button>
    </form>
  );
}
