import { type ReactNode, useState } from "react";
import { live } from "../../../live/components/live.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import type { ServerSummary } from "../../overview.ts";
import type { ServerMethods } from "../../server/server-methods.ts";
import { signIn } from "../sign-in.ts";
import type { Action } from "../use-action.ts";
import { strings } from "./strings.ts";

interface ServerActionsProps {
  server: ServerSummary;
  canEdit: boolean;
  action: Action;
}

export function ServerActions({ server, canEdit, action }: ServerActionsProps): ReactNode {
  const t = useStrings(strings);
  const [removing, setRemoving] = useState(false);
  const { name, state, account, source } = server;

  function ask(method: "servers.reconnect" | "servers.signOut" | "servers.remove"): void {
    setRemoving(false);
    void action.run(() => live<ServerMethods>().call(method, { server: name }));
  }

  return (
    <div className="flex flex-wrap gap-2 empty:hidden">
      {(account === "out" || account === "more") && (
        <Button size="sm" variant="primary" onClick={() => action.run(() => signIn(name))}>
          {t.signIn}
        </Button>
      )}
      {!["off", "disabled", "invalid"].includes(state) && (
        <Button size="sm" onClick={() => ask("servers.reconnect")}>
          {t.reconnect}
        </Button>
      )}
      {(account === "in" || account === "more") && (
        <Button size="sm" onClick={() => ask("servers.signOut")}>
          {t.signOut}
        </Button>
      )}
      {canEdit && source === "browser" && (
        <Button size="sm" onClick={() => setRemoving(true)}>
          {t.remove}
        </Button>
      )}
      <Dialog
        open={removing}
        title={t.confirmRemove(name)}
        description={t.removeHint}
        onClose={() => setRemoving(false)}
        footer={
          <>
            <Button onClick={() => setRemoving(false)}>{t.cancel}</Button>
            <Button variant="danger" onClick={() => ask("servers.remove")}>
              {t.remove}
            </Button>
          </>
        }
      />
    </div>
  );
}
