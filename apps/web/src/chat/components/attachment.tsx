import type { FileUIPart } from "ai";
import { FileText } from "lucide-react";
import type { ReactNode } from "react";

/** Only data URLs are shown as images, so that no stored part can make the browser fetch one. */
export function Attachment({ file, large }: { file: FileUIPart; large?: boolean }): ReactNode {
  const { url, filename = file.mediaType } = file;
  if (url.startsWith("data:image/")) {
    return (
      <img
        src={url}
        alt={filename}
        title={filename}
        className={
          large
            ? "max-h-56 max-w-[min(20rem,100%)] rounded-lg border"
            : "size-12 rounded-md border object-cover"
        }
      />
    );
  }
  return (
    <span
      title={filename}
      className="flex h-12 max-w-56 items-center gap-2 rounded-md border bg-secondary px-3 text-sm"
    >
      <FileText className="size-4.5 shrink-0 text-tertiary" />
      <span className="truncate">{filename}</span>
    </span>
  );
}
