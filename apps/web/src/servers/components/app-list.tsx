import { AppWindow } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useStrings } from "../../ui/use-strings.ts";
import type { AppSummary, Entrypoint } from "../overview.ts";
import { FormActions } from "./form-actions.tsx";
import { InBatches } from "./in-batches.tsx";
import { SchemaForm } from "./schema-form.tsx";
import { DetailsLink, ServerTrouble } from "./server-trouble.tsx";
import { strings } from "./strings.ts";
import { useAction } from "./use-action.ts";
import { useOverview } from "./use-overview.ts";

type App = AppSummary & { server: string };

/** A server fills in defaults for itself, but a view that draws from its input would get none. */
function defaultsOf({ inputSchema }: App): Record<string, unknown> {
  const defaults = Object.entries(inputSchema?.properties ?? {}).map(
    ([name, schema]): [string, unknown] => [name, Object(schema).default],
  );
  return Object.fromEntries(defaults.filter(([, value]) => value != null));
}

interface AppListProps {
  /** `global` on the start page, `thread` inside a conversation. */
  entrypoint: Entrypoint;
  /** If it rejects, its message is shown and the form keeps what was typed. */
  onOpen: (server: string, tool: string, input: Record<string, unknown>) => Promise<void>;
}

/** The connected apps. A click opens one, by way of a form if it needs arguments. */
export function AppList({ entrypoint, onOpen }: AppListProps): ReactNode {
  const t = useStrings(strings);
  const overview = useOverview();
  const { run, pending, problem } = useAction();
  const [asking, setAsking] = useState<App>();
  if (!overview) return null;

  const { servers, configFault } = overview;
  const apps = servers.flatMap(({ name: server, apps }) =>
    apps.filter((app) => app.entrypoints.includes(entrypoint)).map((app) => ({ ...app, server })),
  );
  const isSettled = servers.every(({ state }) => state !== "connecting");

  function choose(app: App): void {
    if (app.inputSchema?.required?.length) setAsking(app);
    else void run(() => onOpen(app.server, app.name, defaultsOf(app)));
  }

  return (
    <section aria-label={t.apps} className="@container space-y-2">
      {problem && <Notice tone="danger">{problem}</Notice>}
      <InBatches items={apps} size={24}>
        {(shown) => (
          <ul className="grid @lg:grid-cols-2 grid-cols-1 gap-2 empty:hidden">
            {shown.map((app) => (
              <li key={`${app.server}\n${app.name}`}>
                <AppButton app={app} disabled={pending} onClick={() => choose(app)} />
              </li>
            ))}
          </ul>
        )}
      </InBatches>
      {apps.length === 0 && isSettled && (
        <p className="py-2 text-center text-sm text-tertiary">{t.noApps}</p>
      )}
      {configFault && <Notice tone="warning" title={configFault} actions={<DetailsLink />} />}
      {servers.map((server) => (
        <ServerTrouble key={server.name} server={server} />
      ))}
      {asking && <Arguments app={asking} onOpen={onOpen} onClose={() => setAsking(undefined)} />}
    </section>
  );
}

interface AppButtonProps {
  app: App;
  disabled: boolean;
  onClick: () => void;
}

function AppButton({ app, ...button }: AppButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="flex size-full gap-3 rounded-xl border p-3.5 text-start text-sm transition-colors enabled:hover:bg-secondary disabled:opacity-60"
      {...button}
    >
      <AppWindow className="mt-0.5 size-4 shrink-0 text-tertiary" />
      <span className="min-w-0 grow space-y-0.5">
        <span className="flex items-baseline justify-between gap-3">
          <span className="truncate font-medium">{app.title}</span>
          <span className="max-w-2/5 shrink-0 truncate text-tertiary text-xs">{app.server}</span>
        </span>
        <span className="wrap-anywhere line-clamp-2 text-secondary">{app.description}</span>
      </span>
    </button>
  );
}

interface ArgumentsProps extends Pick<AppListProps, "onOpen"> {
  app: App;
  onClose: () => void;
}

function Arguments({ app, onOpen, onClose }: ArgumentsProps): ReactNode {
  const t = useStrings(strings);
  const action = useAction();
  return (
    <Dialog open title={app.title} description={app.description} onClose={onClose}>
      <SchemaForm
        schema={app.inputSchema}
        onSubmit={(input) => action.run(() => onOpen(app.server, app.name, input).then(onClose))}
      >
        <FormActions label={t.open} action={action} onCancel={onClose} />
      </SchemaForm>
    </Dialog>
  );
}
