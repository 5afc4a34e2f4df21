import { MAX_INLINE_HEIGHT } from "@casement/bridge/host";
import type { McpUiHostCapabilities, McpUiHostContext } from "@modelcontextprotocol/ext-apps";
import type { ToolCall } from "../../servers/tool-call.ts";
import { locale } from "../../ui/locale.ts";
import { styleVariables } from "../../ui/style-variables.ts";
import { theme } from "../../ui/theme.ts";
import { MAX_STATE_BYTES } from "../limits.ts";
import { DISPLAY_MODES, type ViewApp } from "../view-app.ts";
import type { ViewStatus } from "./view-status.ts";

export const HOST_INFO = { name: "Casement", version: "0.1.0" };

const DEVICE_QUERIES = { touch: "(any-pointer: coarse)", hover: "(hover: hover)" };

let timeZone: string | undefined;

export function hostCapabilities({ policy, hasModel }: ViewApp): McpUiHostCapabilities {
  const blocks = { text: {}, image: {}, resource: {}, resourceLink: {} };
  return {
    openLinks: {},
    downloadFile: {},
    logging: {},
    serverTools: { listChanged: true },
    serverResources: { listChanged: true },
    sandbox: { csp: policy.csp, permissions: policy.permissions },
    updateModelContext: { ...blocks, structuredContent: {} },
    viewState: { maxBytes: MAX_STATE_BYTES },
    ...(hasModel && { message: blocks, sampling: { tools: {} } }),
  };
}

/** The chat's language, with the user's region where the browser names one for it. */
const regionalLocale = (): string =>
  navigator.languages.find((tag) => tag.startsWith(`${locale.get()}-`)) ?? locale.get();

export function hostContext(
  { id, tool }: ToolCall,
  { placement, overrides }: ViewStatus,
  { clientWidth: width, clientHeight: height }: HTMLElement,
  fonts: string | undefined,
): McpUiHostContext {
  timeZone ??= Intl.DateTimeFormat().resolvedOptions().timeZone;
  return {
    toolInfo: { id, tool },
    theme: overrides.theme ?? theme.get(),
    styles: { variables: styleVariables, ...(fonts && { css: { fonts } }) },
    displayMode: placement === "dock" ? "inline" : placement,
    availableDisplayModes: DISPLAY_MODES,
    containerDimensions:
      placement === "inline" ? { width, maxHeight: MAX_INLINE_HEIGHT } : { width, height },
    locale: overrides.locale ?? regionalLocale(),
    timeZone,
    userAgent: `${HOST_INFO.name}/${HOST_INFO.version}`,
    platform: "web",
    deviceCapabilities: {
      touch: matchMedia(DEVICE_QUERIES.touch).matches,
      hover: matchMedia(DEVICE_QUERIES.hover).matches,
    },
    // The page lies within the safe area, and nothing of the chat overlaps a view.
    safeAreaInsets: { top: 0, right: 0, bottom: 0, left: 0 },
  };
}

/** Calls `listener` when anything that `hostContext` reads from the browser may have changed. */
export function watchHostContext(
  stage: HTMLElement,
  listener: () => void,
  signal: AbortSignal,
): void {
  const resizes = new ResizeObserver(listener);
  resizes.observe(stage);
  const stops = [() => resizes.disconnect(), theme.subscribe(listener), locale.subscribe(listener)];
  for (const stop of stops) signal.addEventListener("abort", stop);
  for (const query of Object.values(DEVICE_QUERIES)) {
    matchMedia(query).addEventListener("change", listener, { signal });
  }
  // No event tells of a new time zone, but nobody changes one without leaving the window.
  const onReturn = (): void => {
    timeZone = undefined;
    listener();
  };
  addEventListener("focus", onReturn, { signal });
}
