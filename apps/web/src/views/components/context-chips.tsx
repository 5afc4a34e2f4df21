import { AppWindow, X } from "lucide-react";
import { type ReactNode, useSyncExternalStore } from "react";
import { defineStrings } from "../../ui/define-strings.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { useStrings } from "../../ui/use-strings.ts";
import { socket } from "../client/socket.ts";
import { useScope } from "./scope-context.ts";

const strings = defineStrings({
  en: {
    list: "What apps tell the model",
    image: "An image",
    remove: (server: string) => `Remove context from ${server}`,
  },
  ja: {
    list: "アプリがモデルに伝える内容",
    image: "画像",
    remove: (server) => `${server} のコンテキストを削除`,
  },
});

/** What views have added to the model's context. It goes with each message until it is removed. */
export function ContextChips(): ReactNode {
  const t = useStrings(strings);
  const { subscribe, get } = useScope().chips;
  const chips = useSyncExternalStore(subscribe, get, get);
  if (chips.length === 0) return null;

  const remove = (viewId: string): void =>
    void socket().call("view.saveContext", { viewId, context: {} }).catch(console.error);

  return (
    <ul aria-label={t.list} className="flex gap-1.5 overflow-x-auto px-3 pt-3">
      {chips.map(({ viewId, server, preview }) => (
        <li
          key={viewId}
          title={preview}
          className="flex min-w-40 max-w-80 items-center gap-1.5 rounded-lg bg-tertiary ps-2.5 text-secondary text-xs"
        >
          <AppWindow className="size-3.5 shrink-0" />
          <span className="max-w-28 shrink-0 truncate font-medium text-primary">{server}</span>
          <span dir="auto" className="grow truncate">
            {preview || t.image}
          </span>
          <IconButton size="sm" label={t.remove(server)} onClick={() => remove(viewId)}>
            <X />
          </IconButton>
        </li>
      ))}
    </ul>
  );
}
