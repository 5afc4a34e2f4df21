import { LiveError } from "../../live/live-error.ts";
import type { AppResourceFault } from "../../servers/servers.ts";
import type { ViewFailure } from "../view-app.ts";

/** Why a view's app or result could not be fetched. */
export function failureOf(error: unknown): ViewFailure {
  if (!(error instanceof LiveError)) return { cause: "chat", detail: String(error) };
  const isChats = error.code === "disconnected" || error.code === "internal";
  const { fault, mimeType }: Partial<AppResourceFault> = Object(error.data);
  if (fault === "mime-type") return { cause: fault, detail: mimeType ?? "" };
  return { cause: fault ?? (isChats ? "chat" : "server"), detail: error.message };
}
