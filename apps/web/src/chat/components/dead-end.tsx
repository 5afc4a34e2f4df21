"use client";

import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { useStrings } from "../../ui/use-strings.ts";
import { strings } from "./strings.ts";

/** A page with nothing to show, and the way out of it. */
export function DeadEnd({ cause }: { cause: "gone" | "noPage" | "crashed" }): ReactNode {
  const t = useStrings(strings);
  const why = { gone: t.goneWhy, noPage: undefined, crashed: t.crashedWhy }[cause];
  return (
    <div className="m-auto flex flex-col items-center gap-2 px-6 py-24 text-center">
      <h1 className="font-semibold text-xl">{t[cause]}</h1>
      {why && <p className="text-secondary text-sm">{why}</p>}
      {cause === "crashed" ? (
        <Button className="mt-3" onClick={() => location.reload()}>
          {t.reload}
        </Button>
      ) : (
        <a href="/" className="mt-3 rounded-sm text-info text-sm underline underline-offset-4">
          {t.home}
        </a>
      )}
    </div>
  );
}
