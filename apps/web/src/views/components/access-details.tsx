import { CONSENT_PERMISSIONS, CSP_FIELDS } from "@casement/bridge/policy";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { useStrings } from "../../ui/use-strings.ts";
import type { ViewController } from "../client/view-controller.ts";
import type { ViewApp } from "../view-app.ts";
import { strings } from "./strings.ts";

/** What a view may reach, in the user's words. */
export function AccessDetails({ view, app }: { view: ViewController; app: ViewApp }): ReactNode {
  const t = useStrings(strings);
  const { csp, permissions } = app.policy;
  return (
    <dl className="grid grid-cols-[auto_1fr] items-baseline gap-x-4 gap-y-1 px-1 text-xs">
      {CSP_FIELDS.filter((field) => csp[field].length > 0).map((field) => (
        <div key={field} className="contents">
          <dt className="text-tertiary">{t.reach[field]}</dt>
          <dd className="wrap-anywhere font-mono">{csp[field].join(" ")}</dd>
        </div>
      ))}
      {CONSENT_PERMISSIONS.filter((name) => permissions[name]).map((name) => (
        <div key={name} className="contents">
          <dt className="text-tertiary">{t.mayUse(t.permission[name])}</dt>
          <dd>
            <Button size="sm" onClick={() => view.setConsent([name], false).catch(console.error)}>
              {t.revoke(t.permission[name])}
            </Button>
          </dd>
        </div>
      ))}
    </dl>
  );
}
