import Link from "next/link";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Spinner } from "../../ui/spinner.tsx";
import { useStrings } from "../../ui/use-strings.ts";
import type { ServerSummary } from "../overview.ts";
import { signIn } from "./sign-in.ts";
import { strings } from "./strings.ts";
import { useAction } from "./use-action.ts";

export function DetailsLink(): ReactNode {
  const t = useStrings(strings);
  return (
    <Link href="/servers" className="px-1 py-1.5 font-medium text-primary underline">
      {t.details}
    </Link>
  );
}

/** Says why a server's apps are missing, if they are. */
export function ServerTrouble({ server }: { server: ServerSummary }): ReactNode {
  const t = useStrings(strings);
  const { run, pending, problem } = useAction();
  const { name, state, error, apps } = server;

  if (state === "sign-in") {
    const button = (
      <Button size="sm" disabled={pending} onClick={() => run(() => signIn(name))}>
        {t.signIn}
      </Button>
    );
    return (
      <Notice title={t.needsSignIn(name)} actions={button}>
        {problem}
      </Notice>
    );
  }
  if (state === "down" || state === "invalid") {
    return (
      <Notice tone="warning" title={t.isDown(name)} actions={<DetailsLink />}>
        {error?.split("\n")[0]}
      </Notice>
    );
  }
  if (state !== "connecting" || apps.length > 0) return null;
  return (
    <p className="flex items-center gap-2 px-1 text-sm text-tertiary">
      <Spinner />
      {t.connecting(name)}
    </p>
  );
}
