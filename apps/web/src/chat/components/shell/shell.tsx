"use client";

import { clsx } from "clsx";
import { PanelLeft, SquarePen } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { flushSync } from "react-dom";
import type { PageInfo } from "../../../live/page-info.ts";
import { Boundary } from "../../../ui/boundary.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { IconButton } from "../../../ui/icon-button.tsx";
import { Menu } from "../../../ui/menu.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import { Chat } from "../chat.tsx";
import { DeadEnd } from "../dead-end.tsx";
import { Markdown } from "../markdown/markdown.tsx";
import { PageContext } from "../page-context.ts";
import { Sidebar } from "./sidebar.tsx";
import { strings } from "./strings.ts";
import { usePlace } from "./use-place.ts";
import { useSidebar } from "./use-sidebar.ts";
import { useTitle } from "./use-title.ts";

/** Long enough for the page to have settled, and sooner than anyone has typed a question. */
const WARM_AFTER_MS = 500;

interface ShellProps {
  info: PageInfo;
  sidebarPinned: boolean;
  /** The page, shown at any address that is not a chat's. */
  children: ReactNode;
}

/** The frame around every page. It holds the chat too, which no route change may remount. */
export function Shell({ info, sidebarPinned, children }: ShellProps): ReactNode {
  const t = useStrings(strings);
  const place = usePlace();
  const sidebar = useSidebar(sidebarPinned);
  const unsaved = place.path === "/";
  const title = useTitle(place.conversationId);
  const main = useRef<HTMLElement>(null);
  const showButton = useRef<HTMLButtonElement>(null);
  const hideButton = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    const timer = setTimeout(() => {
      for (const part of [Markdown, Menu, Dialog]) part.preload();
    }, WARM_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  function toggleSidebar(open: boolean): void {
    flushSync(() => sidebar.setOpen(open));
    (open ? hideButton : showButton).current?.focus();
  }

  function newChat(): void {
    sidebar.closeDrawer();
    place.newChat();
  }

  return (
    <PageContext value={info}>
      <title>{title ? `${title} · Casement` : "Casement"}</title>
      <div className="flex h-dvh overflow-clip">
        <button
          type="button"
          className="fixed start-2 top-2 z-70 rounded-md bg-inverse px-3 py-2 text-inverse text-sm not-focus:sr-only"
          onClick={() => main.current?.focus()}
        >
          {t.skip}
        </button>
        <Sidebar
          state={sidebar}
          hideButton={hideButton}
          onHide={() => toggleSidebar(false)}
          onNewChat={newChat}
        />
        {sidebar.drawer && (
          <div
            aria-hidden="true"
            className="fixed inset-0 z-45 bg-scrim"
            onClick={() => toggleSidebar(false)}
          />
        )}
        <main
          ref={main}
          tabIndex={-1}
          inert={sidebar.drawer}
          className="flex min-w-0 grow flex-col pe-[var(--dock-width,0px)] outline-none"
        >
          <div className="flex h-13 shrink-0 items-center gap-1 px-2">
            <div
              className={clsx("flex", sidebar.pinned && "md:hidden", sidebar.drawer && "invisible")}
            >
              <IconButton
                ref={showButton}
                label={t.showSidebar}
                onClick={() => toggleSidebar(true)}
              >
                <PanelLeft />
              </IconButton>
              <IconButton label={t.newChat} onClick={newChat}>
                <SquarePen />
              </IconButton>
            </div>
            {title && (
              <h1 dir="auto" className="truncate px-2 font-medium text-secondary text-sm">
                {title}
              </h1>
            )}
          </div>
          {place.conversationId ? (
            <Boundary key={place.visit} fallback={<DeadEnd cause="crashed" />}>
              <Chat
                id={place.conversationId}
                unsaved={unsaved}
                leaving={place.leaving}
                onSaved={place.markSaved}
              />
            </Boundary>
          ) : (
            <div className="relative flex min-h-0 grow flex-col overflow-y-auto">{children}</div>
          )}
        </main>
      </div>
    </PageContext>
  );
}
