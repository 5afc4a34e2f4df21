import type { ReactNode } from "react";
import { Logo } from "../../ui/logo.tsx";
import { useStrings } from "../../ui/use-strings.ts";
import { strings } from "./strings.ts";

export function StartPage({ children }: { children?: ReactNode }): ReactNode {
  const t = useStrings(strings);
  return (
    <div className="min-h-0 grow overflow-y-auto">
      <div className="mx-auto max-w-200 px-4 pt-[max(1rem,16dvh)] pb-8 sm:px-6">
        <Logo className="mx-auto size-9" />
        <h1 className="mt-4 mb-10 text-balance text-center font-medium text-2xl tracking-tight">
          {t.welcome}
        </h1>
        {children}
      </div>
    </div>
  );
}
