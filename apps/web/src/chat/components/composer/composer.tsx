import { clsx } from "clsx";
import { ArrowUp, Square } from "lucide-react";
import { memo, type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { PromptMenu } from "../../../servers/components/prompt-menu.tsx";
import { useHydrated } from "../../../ui/use-hydrated.ts";
import { useStrings } from "../../../ui/use-strings.ts";
import { ContextChips } from "../../../views/components/context-chips.tsx";
import type { ConversationActions, Draft as Outgoing } from "../../client/use-conversation.ts";
import { MessageBox } from "../message-box.tsx";
import { usePageInfo } from "../page-context.ts";
import type { Attempt } from "../use-attempt.ts";
import { AppsButton } from "./apps-button.tsx";
import { AttachButton } from "./attach-button.tsx";
import { type Draft, EMPTY_DRAFT } from "./draft.ts";
import { DraftFiles } from "./draft-files.tsx";
import { COMPOSER_ID, focusComposer } from "./focus-composer.ts";
import { ModelPicker } from "./model-picker.tsx";
import { readAttachment } from "./read-attachment.ts";
import { strings } from "./strings.ts";
import { useFileDrop } from "./use-file-drop.ts";

interface ComposerProps {
  draft: Draft;
  running: boolean;
  leaving: boolean;
  attempt: Attempt["attempt"];
  onSend: (parts: Outgoing["parts"]) => Promise<void>;
  onStop: () => Promise<void>;
  /** Absent on the start page, which lists the apps itself. */
  onOpenApp?: ConversationActions["openApp"];
}

export const Composer = memo(function Composer({
  draft,
  running,
  leaving,
  attempt,
  onSend,
  onStop,
  onOpenApp,
}: ComposerProps): ReactNode {
  const t = useStrings(strings);
  const hasModel = usePageInfo().models.length > 0;
  const live = useHydrated() && !leaving;
  const box = useRef<HTMLTextAreaElement>(null);
  const { text, files } = useSyncExternalStore(draft.subscribe, draft.get, () => EMPTY_DRAFT);
  const [reading, setReading] = useState(0);
  const hasContent = text.trim() !== "" || files.length > 0;
  const ready = hasModel && live && !running && reading === 0 && hasContent;
  const dropping = useFileDrop(attach);

  useEffect(() => {
    if (!live) return;
    focusComposer();
    box.current?.setSelectionRange(box.current.value.length, box.current.value.length);
  }, [live]);

  function submit(): void {
    if (!ready) return;
    attempt(() =>
      draft.submit(({ text, files }) => onSend([...files, { type: "text", text: text.trimEnd() }])),
    );
  }

  function attach(chosen: File[]): void {
    if (!hasModel) return;
    box.current?.focus();
    setReading((count) => count + 1);
    attempt(async () => {
      const refusals: string[] = [];
      for (const file of chosen) {
        const part = await readAttachment(file, draft.get().files);
        if (typeof part === "string") refusals.push(t.refused[part](file.name));
        else draft.change({ files: [...draft.get().files, part] });
      }
      if (refusals.length > 0) throw new Error(refusals.join("\n"));
    }).then(() => setReading((count) => count - 1));
  }

  return (
    <div
      className={clsx(
        "relative rounded-[1.375rem] border border-primary bg-(--composer-background) shadow-md transition-colors has-[textarea:focus]:border-(--composer-focus)",
        dropping && "outline-dashed outline-2 outline-primary",
      )}
    >
      {hasModel && (
        <PromptMenu
          text={text}
          box={box}
          onMessage={(prompt) => {
            draft.change({ text: prompt.text });
            if (prompt.files.length > 0) attach(prompt.files);
            else box.current?.focus();
          }}
        />
      )}
      <ContextChips />
      <DraftFiles draft={draft} files={files} />
      <MessageBox
        ref={box}
        id={COMPOSER_ID}
        aria-label={t.message}
        placeholder={hasModel ? (dropping ? t.drop : t.placeholder) : t.noModel}
        value={text}
        readOnly={!live}
        disabled={!hasModel}
        onChange={({ target }) => draft.change({ text: target.value })}
        onEnter={submit}
        onPaste={(event) => {
          const { files: pasted, types } = event.clipboardData;
          // Office programs put a picture of the copied text beside the text itself.
          if (pasted.length === 0 || (types.includes("text/plain") && types.includes("text/html")))
            return;
          event.preventDefault();
          attach(Array.from(pasted));
        }}
        className="px-4.5 pt-3.5 pb-1"
      />
      <div className="flex items-center gap-0.5 p-2">
        <AttachButton disabled={!hasModel || !live} onFiles={attach} />
        {onOpenApp && <AppsButton disabled={!live || running} onOpenApp={onOpenApp} />}
        <div className="grow" />
        <ModelPicker />
        <button
          type="button"
          aria-label={running ? t.stop : t.send}
          title={running ? t.stop : t.send}
          disabled={!running && !ready}
          className="ms-1 flex size-9 shrink-0 items-center justify-center rounded-full bg-inverse text-inverse enabled:hover:opacity-85 disabled:opacity-25"
          // The text box keeps the focus, and a phone its keyboard.
          onMouseDown={(event) => event.preventDefault()}
          onClick={({ detail: clicks }) => {
            box.current?.focus();
            if (!running) submit();
            // The second half of a double click on Send lands on Stop.
            else if (clicks < 2) attempt(onStop);
          }}
        >
          {running ? <Square className="size-3.5 fill-current" /> : <ArrowUp className="size-5" />}
        </button>
      </div>
    </div>
  );
});
