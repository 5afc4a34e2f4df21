import {
  type BlobResourceContents,
  ProtocolError,
  ProtocolErrorCode,
  type TextResourceContents,
} from "@modelcontextprotocol/client";
import type { McpUiDownloadFileRequest } from "@modelcontextprotocol/ext-apps";
import filenamify from "filenamify/browser";
import { parseLink } from "./links.ts";

const MAX_FILES = 10;

export type Download = { name: string } & (
  | { blob: Blob }
  /** On the web. The browser fetches it, as the host's servers never fetch what a view names. */
  | { url: URL }
  /** A resource of the view's own server. */
  | { uri: string }
);

/** Untyped, so that no browser renders it as a page of the chat's origin. */
export function fileContents(resource: TextResourceContents | BlobResourceContents): Blob {
  const bytes =
    "text" in resource
      ? resource.text
      : Uint8Array.from(atob(resource.blob), (character) => character.charCodeAt(0));
  return new Blob([bytes], { type: "application/octet-stream" });
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The last segment of a path, as a name that is neither hidden nor reserved on any system. */
export function fileName(path: string): string {
  const segment = decoded(path.slice(-1000)).split(/[/\\]/).at(-1) ?? "";
  const name = filenamify(segment.replace(/^[\s.]+/, ""), { replacement: "_" });
  return /[^_]/.test(name) ? name : "download";
}

export function parseDownloads({ contents }: McpUiDownloadFileRequest["params"]): Download[] {
  if (contents.length === 0 || contents.length > MAX_FILES) {
    const reason = `A download holds 1 to ${MAX_FILES} files.`;
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, reason);
  }
  return contents.map((item) => {
    const { uri } = item.type === "resource" ? item.resource : item;
    const isOnWeb = /^https?:/i.test(uri);
    // Views write `file:///${title}.csv` unescaped, so only on the web does `#` end the path.
    const name = fileName(isOnWeb ? (uri.split(/[?#]/)[0] ?? "") : uri);
    if (item.type === "resource") return { name, blob: fileContents(item.resource) };
    return isOnWeb ? { name, url: parseLink(uri) } : { name, uri };
  });
}
