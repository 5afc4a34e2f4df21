import { Search } from "lucide-react";
import { memo, type ReactNode, useEffect, useState } from "react";
import { useHydrated } from "../../../ui/use-hydrated.ts";
import { useLocale } from "../../../ui/use-locale.ts";
import { useStrings } from "../../../ui/use-strings.ts";
import { More } from "../more.tsx";
import { conversationIdIn, usePath } from "../shell/navigation.ts";
import { HistoryRow } from "./history-row.tsx";
import { periodOf } from "./period-of.ts";
import { strings } from "./strings.ts";
import { type ConversationList, watchList } from "./watch-list.ts";

/** A search reads every message, so it waits for a pause in the typing. */
const SEARCH_PAUSE_MS = 200;

/** The sidebar's conversations, and the search over them. */
export const History = memo(function History(): ReactNode {
  const t = useStrings(strings);
  const hydrated = useHydrated();
  const [typed, setTyped] = useState("");
  const [list, setList] = useState<ConversationList>();
  const search = typed.trim();

  useEffect(() => {
    let stop: (() => void) | undefined;
    const timer = setTimeout(
      () => {
        stop = watchList(search, setList);
      },
      search ? SEARCH_PAUSE_MS : 0,
    );
    return () => {
      clearTimeout(timer);
      stop?.();
    };
  }, [search]);

  return (
    <>
      <label className="sidebar-row mx-2 mt-px w-auto cursor-text -outline-offset-1 outline-primary has-focus-visible:bg-primary has-focus-visible:outline-2">
        <Search />
        <input
          type="search"
          aria-label={t.searchLabel}
          placeholder={t.search}
          maxLength={200}
          readOnly={!hydrated}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          className="min-w-0 grow self-stretch outline-none pointer-coarse:text-base placeholder:text-primary focus:placeholder:text-tertiary"
        />
      </label>
      <div
        key={list?.search}
        aria-busy={list?.search !== search}
        className="relative mt-1 min-h-0 grow overflow-y-auto px-2 pb-2"
      >
        {list && <Rows list={list} />}
      </div>
    </>
  );
});

const Rows = memo(function Rows({ list }: { list: ConversationList }): ReactNode {
  const t = useStrings(strings);
  const months = new Intl.DateTimeFormat(useLocale(), { year: "numeric", month: "long" });
  const currentId = conversationIdIn(usePath());
  const { search, items, loadMore } = list;
  const now = new Date();
  const periods = Map.groupBy(items, ({ updatedAt }) => periodOf(updatedAt, now));

  if (items.length === 0 && !loadMore) {
    return <p className="px-2.5 pt-4 text-tertiary text-xs">{search ? t.noMatch : t.none}</p>;
  }
  return (
    <>
      {Array.from(periods, ([period, conversations]) => (
        <div key={period}>
          <h2 className="px-2.5 pt-4 pb-1.5 font-medium text-tertiary text-xs">
            {typeof period === "number" ? months.format(period) : t.period[period]}
          </h2>
          <ul className="space-y-px">
            {conversations.map((conversation) => (
              <HistoryRow
                key={conversation.id}
                conversation={conversation}
                current={conversation.id === currentId}
              />
            ))}
          </ul>
        </div>
      ))}
      {loadMore && <More key={items.at(-1)?.id} label={t.more} load={loadMore} />}
    </>
  );
});
