import type { FileUIPart } from "ai";
import { X } from "lucide-react";
import { memo, type ReactNode } from "react";
import { useStrings } from "../../../ui/use-strings.ts";
import { Attachment } from "../attachment.tsx";
import type { Draft } from "./draft.ts";
import { strings } from "./strings.ts";

export const DraftFiles = memo(function DraftFiles({
  draft,
  files,
}: {
  draft: Draft;
  files: FileUIPart[];
}): ReactNode {
  const t = useStrings(strings);
  if (files.length === 0) return null;
  return (
    <ul className="flex gap-3 overflow-x-auto px-3.5 pt-3.5">
      {files.map((file, index) => (
        <li key={index} className="relative shrink-0">
          <Attachment file={file} />
          <button
            type="button"
            aria-label={t.remove(file.filename ?? "")}
            className="absolute -end-2 -top-2 flex size-6 items-center justify-center rounded-full border bg-primary text-secondary hover:text-primary"
            onClick={() => draft.change({ files: files.toSpliced(index, 1) })}
          >
            <X className="size-3.5" />
          </button>
        </li>
      ))}
    </ul>
  );
});
