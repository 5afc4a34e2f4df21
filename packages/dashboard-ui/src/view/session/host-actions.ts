import type { App } from "@modelcontextprotocol/ext-apps";
import type { Dashboard } from "../../data/index.ts";
import { toCsv } from "./to-csv.ts";

/** What the view can ask of its host. An action is missing where the host lacks it. */
export interface HostActions {
  canCallTools: boolean;
  isFullscreen: boolean;
  toggleFullscreen?(): void;
  /** Replaces what the model knows of this view; an empty text clears it. */
  tellModel?(text: string): Promise<boolean>;
  sendMessage?(text: string): Promise<boolean>;
  download?(dashboard: Dashboard): Promise<boolean>;
}

const succeeds = (request: Promise<object>): Promise<boolean> =>
  request.then(
    (result) => !("isError" in result && result.isError),
    () => false,
  );

export function hostActions(app: App): HostActions {
  const { serverTools, updateModelContext, message, downloadFile } =
    app.getHostCapabilities() ?? {};
  const { displayMode, availableDisplayModes } = app.getHostContext() ?? {};
  const isFullscreen = displayMode === "fullscreen";
  const mode = isFullscreen ? "inline" : "fullscreen";

  return {
    canCallTools: !!serverTools,
    isFullscreen,
    toggleFullscreen: availableDisplayModes?.includes(mode)
      ? () => void succeeds(app.requestDisplayMode({ mode }))
      : undefined,
    tellModel:
      updateModelContext &&
      ((text) =>
        succeeds(app.updateModelContext({ content: text ? [{ type: "text", text }] : [] }))),
    sendMessage:
      message &&
      ((text) => succeeds(app.sendMessage({ role: "user", content: [{ type: "text", text }] }))),
    download:
      downloadFile &&
      ((dashboard) => {
        const { subject, range } = dashboard;
        const name = "topic" in subject ? subject.topic : "query";
        const uri = `file:///${encodeURIComponent(`${name}-${range}.csv`)}`;
        const resource = { uri, mimeType: "text/csv", text: toCsv(dashboard) };
        return succeeds(app.downloadFile({ contents: [{ type: "resource", resource }] }));
      }),
  };
}
