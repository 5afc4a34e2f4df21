import type { Metadata, Viewport } from "next";
import { cookies, headers } from "next/headers";
import type { ReactNode } from "react";
import { Shell } from "../chat/components/shell/shell.tsx";
import { SIDEBAR_COOKIE } from "../chat/components/shell/sidebar-preference.ts";
import { PAGE_INFO_HEADER } from "../live/page-info.ts";
import { FONT_URL, fontFace } from "../ui/font.ts";
import { LOCALE_COOKIE, matchLocale } from "../ui/locale.ts";
import { styleVariables } from "../ui/style-variables.ts";
import { THEME_COOKIE, THEMES } from "../ui/theme.ts";
import { RequestLocale } from "../ui/use-locale.ts";
import "./globals.css";

export const metadata: Metadata = { icons: "/icon.svg" };

export const viewport: Viewport = { interactiveWidget: "resizes-content" };

const tokens = Object.entries(styleVariables).map(([name, value]) => `${name}:${value}`);

export default async function RootLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  const [request, jar] = await Promise.all([headers(), cookies()]);
  const theme = THEMES.find((name) => name === jar.get(THEME_COOKIE)?.value) ?? "system";
  const locale = matchLocale([
    jar.get(LOCALE_COOKIE)?.value ?? "",
    ...(request.get("accept-language") ?? "").split(","),
  ]);
  const info = request.get(PAGE_INFO_HEADER);
  return (
    <html lang={locale} data-theme={theme}>
      <head>
        <style
          nonce={request.get("x-nonce") ?? undefined}
        >{`${fontFace(FONT_URL)}:root{${tokens.join(";")}}`}</style>
      </head>
      <body>
        <RequestLocale value={locale}>
          {info ? (
            <Shell
              info={JSON.parse(decodeURIComponent(info))}
              sidebarPinned={jar.get(SIDEBAR_COOKIE)?.value !== "hidden"}
            >
              {children}
            </Shell>
          ) : (
            children
          )}
        </RequestLocale>
      </body>
    </html>
  );
}
