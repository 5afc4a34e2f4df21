import { type Download, fileContents } from "@casement/bridge/host";
import type { ReadResourceResult } from "@modelcontextprotocol/client";

/** Long enough for a browser that first asks where to save. */
const KEEP_BLOB_MS = 60_000;

/** The page gets no handle on the chat, and does not learn its address. */
export function openInNewTab(url: URL): void {
  window.open(url, "_blank", "noopener,noreferrer");
}

export async function saveFiles(
  files: Download[],
  read: (uri: string) => Promise<ReadResourceResult>,
): Promise<void> {
  function save(download: string, blob: Blob): void {
    const href = URL.createObjectURL(blob);
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_BLOB_MS);
  }

  for (const file of files) {
    if ("url" in file) openInNewTab(file.url);
    else if ("blob" in file) save(file.name, file.blob);
    else {
      const [resource] = (await read(file.uri)).contents;
      if (!resource) throw new Error(`${file.uri} has no contents.`);
      save(file.name, fileContents(resource));
    }
  }
}
