import { Braces, Ellipsis, FileText, Pencil, Trash2 } from "lucide-react";
import { type MouseEvent, memo, type ReactNode, useId, useState } from "react";
import type { Conversation } from "../../../store/conversations.ts";
import { IconButton } from "../../../ui/icon-button.tsx";
import { Menu } from "../../../ui/menu.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import { conversationPath, navigate } from "../shell/navigation.ts";
import { DeleteDialog } from "./delete-dialog.tsx";
import { RenameDialog } from "./rename-dialog.tsx";
import { strings } from "./strings.ts";

interface HistoryRowProps {
  conversation: Conversation;
  current: boolean;
}

function follow(event: MouseEvent<HTMLAnchorElement>): void {
  // With a modifier, the user wants another tab or window.
  if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  navigate(event.currentTarget.pathname);
}

/** A row that is deleted while it, or its dialog, has the focus hands that to a neighbour. */
function handOnFocus(row: HTMLLIElement): () => void {
  return () => {
    if (!row.contains(document.activeElement) && !row.dataset.dialog) return;
    const rows = Array.from(document.querySelectorAll(".history-row"));
    const neighbour = rows[rows.indexOf(row) + 1] ?? rows.at(-2);
    requestAnimationFrame(() => {
      if (document.activeElement === document.body) neighbour?.querySelector("a")?.focus();
    });
  };
}

export const HistoryRow = memo(function HistoryRow({
  conversation,
  current,
}: HistoryRowProps): ReactNode {
  const t = useStrings(strings);
  const linkId = useId();
  const [dialog, setDialog] = useState<"rename" | "delete">();
  const { id, title, answerId } = conversation;
  const exportAs = `/api/conversations/${id}/export`;
  const close = (): void => setDialog(undefined);

  return (
    <li
      ref={handOnFocus}
      data-dialog={dialog}
      data-current={current || undefined}
      className="history-row"
    >
      <a
        id={linkId}
        href={conversationPath(id)}
        title={title}
        aria-current={current ? "page" : undefined}
        className="sidebar-row"
        onClick={follow}
      >
        <span dir="auto" className="truncate">
          {title}
        </span>
        {answerId && !current && (
          <span
            title={t.answering}
            className="ms-auto size-1.5 shrink-0 rounded-full bg-(--color-ring-info)"
          />
        )}
      </a>
      <Menu
        trigger={
          <IconButton size="sm" label={t.options} aria-describedby={linkId}>
            <Ellipsis />
          </IconButton>
        }
        items={[
          { label: t.rename, icon: <Pencil />, onSelect: () => setDialog("rename") },
          { label: t.exportMarkdown, icon: <FileText />, download: `${exportAs}.md` },
          { label: t.exportJson, icon: <Braces />, download: `${exportAs}.json` },
          "separator",
          { label: t.delete, icon: <Trash2 />, danger: true, onSelect: () => setDialog("delete") },
        ]}
      />
      {dialog === "rename" && <RenameDialog conversation={conversation} onClose={close} />}
      {dialog === "delete" && (
        <DeleteDialog conversation={conversation} current={current} onClose={close} />
      )}
    </li>
  );
});
