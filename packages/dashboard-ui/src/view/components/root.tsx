import {
  type App,
  applyDocumentTheme,
  applyHostFonts,
  applyHostStyleVariables,
} from "@modelcontextprotocol/ext-apps";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { hostActions } from "../session/host-actions.ts";
import type { Session } from "../session/session.ts";
import { createText, TextContext } from "../text/create-text.ts";
import { Banner } from "./banner.tsx";
import { Board } from "./board.tsx";
import { Skeleton } from "./skeleton.tsx";

/** Follows the host's context, and shows a skeleton, a failure or the dashboard. */
export function Root({ app, session }: { app: App; session: Session }): JSX.Element {
  const { theme, styles, locale, timeZone, safeAreaInsets } = app.getHostContext() ?? {};
  const text = useMemo(() => createText(locale, timeZone), [locale, timeZone]);
  const look = useMemo(() => ({ theme, styles }), [theme, styles]);

  useLayoutEffect(() => {
    const { top = 0, right = 0, bottom = 0, left = 0 } = safeAreaInsets ?? {};
    document.body.style.padding = `${top}px ${right}px ${bottom}px ${left}px`;
    document.documentElement.lang = text.language;
    if (theme) applyDocumentTheme(theme);
    if (styles?.variables) applyHostStyleVariables(styles.variables);
    if (styles?.css?.fonts) applyHostFonts(styles.css.fonts);
  }, [theme, styles, text, safeAreaInsets]);

  const host = hostActions(app);
  const { dashboard, error, cancelled, pending } = session.state;
  const hasFailed = !pending && (error !== undefined || cancelled);
  return (
    <TextContext.Provider value={text}>
      {dashboard && <Board data={dashboard} session={session} host={host} look={look} />}
      {!dashboard && !hasFailed && <Skeleton />}
      {!dashboard && hasFailed && (
        <main class="page">
          <Banner
            heading={cancelled ? text.cancelled : text.loadFailed}
            detail={error}
            onRetry={host.canCallTools ? () => session.load() : undefined}
          />
        </main>
      )}
    </TextContext.Provider>
  );
}
