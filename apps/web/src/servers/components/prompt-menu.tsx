import { type ReactNode, type RefObject, useEffect, useEffectEvent, useId, useState } from "react";
import { isComposing } from "../../ui/is-composing.ts";
import { onDemand } from "../../ui/on-demand.tsx";
import { useStrings } from "../../ui/use-strings.ts";
import type { PromptMessage } from "./prompt-message.ts";
import { strings } from "./strings.ts";
import { type ServerPrompt, usePrompts } from "./use-prompts.ts";

const MAX_SHOWN = 50;

const PromptDialog = onDemand(async () => (await import("./prompt-dialog.tsx")).PromptDialog);

interface PromptMenuProps {
  /** What the composer holds. The menu opens while that is a slash and part of a prompt's name. */
  text: string;
  /** The composer's box. While the menu is open it takes the arrows, Enter, Tab and Escape. */
  box: RefObject<HTMLTextAreaElement | null>;
  /** Gets the chosen prompt, filled in, to take the place of the slash command. */
  onMessage: (message: PromptMessage) => void;
}

function matching(prompts: ServerPrompt[], text: string): ServerPrompt[] {
  const typed = /^\/(\S*)$/.exec(text)?.[1]?.toLowerCase();
  if (typed === undefined) return [];
  const starts = ({ name }: ServerPrompt): number => Number(name.toLowerCase().startsWith(typed));
  return prompts
    .filter(({ server, name, title = "" }) =>
      `${server}:${name} ${title}`.toLowerCase().includes(typed),
    )
    .sort((a, b) => starts(b) - starts(a))
    .slice(0, MAX_SHOWN);
}

/** Servers' prompts as slash commands. Put it in a positioned element; it opens above that. */
export function PromptMenu({ text, box, onMessage }: PromptMenuProps): ReactNode {
  const t = useStrings(strings);
  const id = useId();
  const prompts = usePrompts();
  const [chosen, setChosen] = useState<ServerPrompt>();
  const [cursor, setCursor] = useState({ text, index: 0, dismissed: false });
  if (cursor.text !== text) setCursor({ text, index: 0, dismissed: false });
  const matches = chosen || cursor.dismissed ? [] : matching(prompts, text);
  const index = Math.min(cursor.index, matches.length - 1);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (isComposing(event) || event.shiftKey) return;
    const step = { ArrowDown: 1, ArrowUp: matches.length - 1 }[event.key];
    if (step !== undefined) setCursor({ ...cursor, index: (index + step) % matches.length });
    else if (event.key === "Escape") setCursor({ ...cursor, dismissed: true });
    else if (event.key === "Enter" || event.key === "Tab") setChosen(matches[index]);
    else return;
    event.preventDefault();
    event.stopPropagation();
  });

  useEffect(() => {
    const element = box.current;
    if (!element || index < 0) return;
    const listener = (event: KeyboardEvent): void => onKey(event);
    element.addEventListener("keydown", listener);
    element.setAttribute("aria-controls", id);
    element.setAttribute("aria-activedescendant", `${id}-${index}`);
    document.getElementById(`${id}-${index}`)?.scrollIntoView({ block: "nearest" });
    PromptDialog.preload();
    return () => {
      element.removeEventListener("keydown", listener);
      element.removeAttribute("aria-controls");
      element.removeAttribute("aria-activedescendant");
    };
  }, [box, id, index]);

  if (chosen) {
    return (
      <PromptDialog prompt={chosen} onMessage={onMessage} onClose={() => setChosen(undefined)} />
    );
  }
  if (matches.length === 0) return null;
  return (
    <div
      id={id}
      role="listbox"
      aria-label={t.prompts}
      className="absolute inset-x-0 bottom-full z-40 mb-2 max-h-[min(18rem,40dvh)] overflow-y-auto rounded-xl border bg-primary p-1 text-sm shadow-lg"
    >
      {matches.map((prompt, position) => (
        <button
          key={position}
          id={`${id}-${position}`}
          type="button"
          role="option"
          tabIndex={-1}
          aria-selected={position === index}
          className="flex w-full items-baseline gap-3 rounded-lg px-3 py-2 text-start hover:bg-secondary aria-selected:bg-tertiary"
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => setChosen(prompt)}
        >
          <span className="max-w-3/5 shrink-0 truncate font-medium">/{prompt.name}</span>
          <span className="grow truncate text-secondary">{prompt.description ?? prompt.title}</span>
          <span className="max-w-1/4 shrink-0 truncate text-tertiary text-xs">{prompt.server}</span>
        </button>
      ))}
    </div>
  );
}
