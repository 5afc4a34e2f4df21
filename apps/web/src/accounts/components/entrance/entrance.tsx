import type { ReactNode } from "react";
import { PreferencesMenu } from "../../../chat/components/shell/preferences-menu.tsx";
import { Logo } from "../../../ui/logo.tsx";

interface EntranceProps {
  title: string;
  description?: string;
  children: ReactNode;
}

/** The frame of the pages that come before signing in. */
export function Entrance({ title, description, children }: EntranceProps): ReactNode {
  return (
    <div className="flex min-h-dvh flex-col">
      <title>{title}</title>
      <main className="mx-auto w-full max-w-100 grow px-6 pt-[max(2rem,11dvh)] pb-6 [word-break:auto-phrase]">
        <Logo className="mx-auto size-9" />
        <h1 className="mt-4 text-balance text-center font-medium text-2xl tracking-tight">
          {title}
        </h1>
        {description && (
          <p className="mt-2 text-balance text-center text-secondary text-sm">{description}</p>
        )}
        <div className="mt-8 space-y-5">{children}</div>
      </main>
      <footer className="self-start p-2">
        <PreferencesMenu />
      </footer>
    </div>
  );
}
