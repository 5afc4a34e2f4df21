import { clsx } from "clsx";
import { PanelLeft, Plug, SquarePen } from "lucide-react";
import Link from "next/link";
import type { ReactNode, Ref } from "react";
import { AccountRows } from "../../../accounts/components/account-rows.tsx";
import { IconButton } from "../../../ui/icon-button.tsx";
import { Logo } from "../../../ui/logo.tsx";
import { useHydrated } from "../../../ui/use-hydrated.ts";
import { useStrings } from "../../../ui/use-strings.ts";
import { History } from "../history/history.tsx";
import { usePath } from "./navigation.ts";
import { PreferencesMenu } from "./preferences-menu.tsx";
import { strings } from "./strings.ts";
import type { SidebarState } from "./use-sidebar.ts";

interface SidebarProps {
  state: SidebarState;
  hideButton: Ref<HTMLButtonElement>;
  onHide: () => void;
  onNewChat: () => void;
}

export function Sidebar({ state, hideButton, onHide, onNewChat }: SidebarProps): ReactNode {
  const t = useStrings(strings);
  const path = usePath();
  const hydrated = useHydrated();
  return (
    <nav
      aria-label={t.sidebar}
      className={clsx(
        "flex w-68 shrink-0 flex-col border-tertiary border-e bg-(--sidebar-background) max-md:fixed max-md:inset-y-0 max-md:z-50 max-md:w-76 max-md:max-w-[85vw] max-md:shadow-lg",
        !state.pinned && "md:hidden",
        !state.drawer && "max-md:hidden",
      )}
      onClick={({ target }) => {
        if (target instanceof Element && target.closest("a:not([download])")) state.closeDrawer();
      }}
      onKeyDown={({ key, target, currentTarget }) => {
        // Menus and dialogs are elsewhere in the page, and their Escape is their own.
        if (key === "Escape" && state.drawer && currentTarget.contains(target as Node)) onHide();
      }}
    >
      <div className="flex h-13 shrink-0 items-center gap-2 ps-4 pe-2">
        <Logo className="size-5" />
        <span className="grow font-semibold text-[0.9375rem] tracking-tight">Casement</span>
        <IconButton ref={hideButton} label={t.hideSidebar} onClick={onHide}>
          <PanelLeft />
        </IconButton>
      </div>
      <div className="px-2">
        <button type="button" className="sidebar-row" disabled={!hydrated} onClick={onNewChat}>
          <SquarePen />
          {t.newChat}
        </button>
      </div>
      <History />
      <div className="space-y-px border-tertiary border-t p-2">
        <Link
          href="/servers"
          prefetch={false}
          aria-current={path === "/servers" ? "page" : undefined}
          className="sidebar-row"
        >
          <Plug />
          {t.servers}
        </Link>
        <PreferencesMenu />
        <AccountRows />
      </div>
    </nav>
  );
}
