import type { Resource } from "@modelcontextprotocol/sdk/types.js";

export const VIEW_RESOURCE = {
  uri: "ui://casement/dashboard.html",
  name: "dashboard",
  title: "Dashboard",
  description: "Cards and time-series charts for the dashboard tools.",
  mimeType: "text/html;profile=mcp-app",
  // No `csp`: the view needs no outside domain.
  _meta: { ui: { prefersBorder: true, availableDisplayModes: ["inline", "fullscreen"] } },
} satisfies Resource;
