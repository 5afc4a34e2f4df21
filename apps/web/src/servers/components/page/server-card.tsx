import type { ReactNode } from "react";
import { live } from "../../../live/components/live.ts";
import { Badge } from "../../../ui/badge.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { Switch } from "../../../ui/switch.tsx";
import type { Tone } from "../../../ui/tone.ts";
import { useStrings } from "../../../ui/use-strings.ts";
import type { ServerState, ServerSummary } from "../../overview.ts";
import type { ServerMethods } from "../../server/server-methods.ts";
import { useAction } from "../use-action.ts";
import { ServerActions } from "./server-actions.tsx";
import { ServerOffer } from "./server-offer.tsx";
import { strings } from "./strings.ts";

const TONES: Partial<Record<ServerState, Tone>> = {
  ready: "success",
  down: "danger",
  invalid: "danger",
  "sign-in": "warning",
};

interface ServerCardProps {
  server: ServerSummary;
  canEdit: boolean;
}

export function ServerCard({ server, canEdit }: ServerCardProps): ReactNode {
  const t = useStrings(strings);
  const action = useAction();
  const { name, state, error, protocol } = server;
  const facts = [t.source[server.source], server.address, protocol && `MCP ${protocol}`];
  const hasRecovered = state === "ready" || state === "idle";

  const turn = (on: boolean): Promise<void> =>
    action.run(() => live<ServerMethods>().call("servers.switch", { server: name, on }));

  return (
    <section aria-label={name} className="space-y-3 rounded-xl border p-4">
      <div className="flex items-start justify-between gap-4">
        <div className="min-w-0 space-y-1">
          <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <h2 className="wrap-anywhere font-medium">{name}</h2>
            <Badge role="status" tone={TONES[state]}>
              {t.state[state]}
            </Badge>
            {server.trusted && <Badge>{t.trusted}</Badge>}
          </div>
          <p className="wrap-anywhere text-tertiary text-xs">{facts.filter(Boolean).join(" · ")}</p>
        </div>
        {state !== "disabled" && state !== "invalid" && (
          <Switch label={t.use(name)} hideLabel checked={state !== "off"} onChange={turn} />
        )}
      </div>
      {error && (
        <Notice tone={hasRecovered ? "neutral" : "warning"} title={hasRecovered && t.lastError}>
          <p className="whitespace-pre-wrap">{error}</p>
        </Notice>
      )}
      {server.account === "more" && <Notice tone="warning">{t.needsMore}</Notice>}
      <ServerOffer server={server} action={action} />
      {action.problem && <Notice tone="danger">{action.problem}</Notice>}
      <ServerActions server={server} canEdit={canEdit} action={action} />
    </section>
  );
}
