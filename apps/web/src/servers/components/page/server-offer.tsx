import type { ReactNode } from "react";
import { live } from "../../../live/components/live.ts";
import { Badge } from "../../../ui/badge.tsx";
import { Button } from "../../../ui/button.tsx";
import { Disclosure } from "../../../ui/disclosure.tsx";
import { Switch } from "../../../ui/switch.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import type { ServerSummary, ToolSummary } from "../../overview.ts";
import type { ServerMethods } from "../../server/server-methods.ts";
import { InBatches } from "../in-batches.tsx";
import type { Action } from "../use-action.ts";
import { strings } from "./strings.ts";

interface ServerOfferProps {
  server: ServerSummary;
  action: Action;
}

/** A server's apps, tools and prompts, and what it defined badly. */
export function ServerOffer({ server, action }: ServerOfferProps): ReactNode {
  const t = useStrings(strings);
  const { tools = [], prompts, faults = [] } = server;
  const toolRow = (tool: ToolSummary): ReactNode => (
    <ToolRow server={server} action={action} tool={tool} />
  );
  return (
    <div className="empty:hidden">
      <Group title={t.apps} items={tools.filter((tool) => tool.isApp)} row={toolRow} />
      <Group title={t.tools} items={tools.filter((tool) => !tool.isApp)} row={toolRow} />
      <Group
        title={t.prompts}
        items={prompts}
        row={({ name, description }) => <Described text={description}>/{name}</Described>}
      />
      <Group title={t.faults} items={faults} row={(fault) => fault} />
    </div>
  );
}

interface GroupProps<Item> {
  title: string;
  items: Item[];
  row: (item: Item) => ReactNode;
}

function Group<Item>({ title, items, row }: GroupProps<Item>): ReactNode {
  if (items.length === 0) return null;
  return (
    <Disclosure summary={`${title} (${items.length})`}>
      <InBatches items={items} size={50}>
        {(shown) => (
          <ul aria-label={title} className="mb-2 divide-y rounded-lg border text-sm">
            {shown.map((item, index) => (
              <li key={index} className="wrap-anywhere flex items-center gap-3 px-3 py-2.5">
                {row(item)}
              </li>
            ))}
          </ul>
        )}
      </InBatches>
    </Disclosure>
  );
}

function Described({ text, children }: { text?: string; children: ReactNode }): ReactNode {
  return (
    <div className="min-w-0 grow">
      <p className="flex flex-wrap items-center gap-x-2 gap-y-0.5 font-medium">{children}</p>
      <p title={text} className="line-clamp-2 text-secondary">
        {text}
      </p>
    </div>
  );
}

function ToolRow({ server, action, tool }: ServerOfferProps & { tool: ToolSummary }): ReactNode {
  const t = useStrings(strings);
  const key = { server: server.name, tool: tool.name };
  const revoke = (): Promise<void> => live<ServerMethods>().call("servers.revoke", key);
  const turn = (on: boolean): Promise<void> =>
    live<ServerMethods>().call("servers.switch", { ...key, on });
  return (
    <>
      <Described text={tool.description}>
        {tool.name}
        {tool.readOnly && <Badge>{t.readOnly}</Badge>}
        {!tool.forModel && <Badge>{t.appOnly}</Badge>}
        {tool.alwaysAllowed && <Badge tone="info">{t.alwaysAllowed}</Badge>}
      </Described>
      {tool.alwaysAllowed && (
        <Button size="sm" onClick={() => action.run(revoke)}>
          {t.revoke}
        </Button>
      )}
      <Switch
        label={t.use(tool.name)}
        hideLabel
        checked={tool.on}
        onChange={(on) => action.run(() => turn(on))}
      />
    </>
  );
}
