import { X } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import type { ToolCall } from "../../servers/tool-call.ts";
import { Button } from "../../ui/button.tsx";
import { IconButton } from "../../ui/icon-button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useStrings } from "../../ui/use-strings.ts";
import type { ViewController } from "../client/view-controller.ts";
import type { ViewStatus } from "../client/view-status.ts";
import { strings } from "./strings.ts";

interface ViewNoticesProps {
  view: ViewController;
  call: ToolCall;
  status: ViewStatus;
}

/** What the user should know of a view that has not failed outright. */
export function ViewNotices({ view, call, status }: ViewNoticesProps): ReactNode {
  const t = useStrings(strings);
  const [denied, setDenied] = useState(false);
  const { phase, app, failure, blocked, sharesOrigin } = status;
  const wanted = phase === "shown" && !denied ? (app?.awaitingConsent ?? []) : [];

  return (
    <>
      {phase === "closed" && !failure && (
        <p className="flex items-center justify-between gap-2 ps-1.5 text-tertiary">
          {t.closed}
          <Button size="sm" onClick={() => view.reopen()}>
            {t.reopen}
          </Button>
        </p>
      )}
      {call.cancellation && (
        <Notice tone={call.cancellation.cause === "stopped" ? "neutral" : "warning"}>
          <p className="line-clamp-6">{call.cancellation.message}</p>
        </Notice>
      )}
      {wanted.length > 0 && (
        <Notice
          tone="info"
          title={t.wants(
            call.server,
            wanted.map((name) => t.permission[name]),
          )}
          actions={
            <>
              <Button size="sm" onClick={() => setDenied(true)}>
                {t.deny}
              </Button>
              <Button size="sm" onClick={() => view.setConsent(wanted, true).catch(console.error)}>
                {t.allow}
              </Button>
            </>
          }
        />
      )}
      {blocked.length > 0 && (
        <Dismissible tone="warning">
          {blocked.map(({ address, directive, field }) => (
            <p key={`${address} ${field}`}>
              {t.blocked(address)} {field ? t.declare(field) : t.neverAllowed(directive)}
            </p>
          ))}
          {app?.refused.slice(0, 3).map(({ field, value, reason }) => (
            <p key={`${field} ${value}`}>{t.refused(value, reason)}</p>
          ))}
        </Dismissible>
      )}
      {sharesOrigin && <Dismissible>{t.sharedOrigin}</Dismissible>}
    </>
  );
}

function Dismissible(props: ComponentProps<typeof Notice>): ReactNode {
  const t = useStrings(strings);
  const [dismissed, setDismissed] = useState(false);
  const dismiss = (
    <IconButton size="sm" label={t.dismiss} onClick={() => setDismissed(true)}>
      <X />
    </IconButton>
  );
  return !dismissed && <Notice {...props} actions={dismiss} />;
}
