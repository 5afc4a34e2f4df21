import { Paperclip } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { IconButton } from "../../../ui/icon-button.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import { strings } from "./strings.ts";

interface AttachButtonProps {
  disabled: boolean;
  onFiles: (files: File[]) => void;
}

export function AttachButton({ disabled, onFiles }: AttachButtonProps): ReactNode {
  const t = useStrings(strings);
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <IconButton label={t.attach} disabled={disabled} onClick={() => input.current?.click()}>
        <Paperclip />
      </IconButton>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          onFiles(Array.from(target.files ?? []));
          // So that choosing the same file again counts as a change.
          target.value = "";
        }}
      />
    </>
  );
}
