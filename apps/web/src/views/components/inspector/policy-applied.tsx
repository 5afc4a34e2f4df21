import { allowAttribute, contentSecurityPolicy } from "@casement/bridge/policy";
import type { ReactNode } from "react";
import { CodeBlock } from "../../../ui/code-block.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import type { ViewStatus } from "../../client/view-status.ts";
import { strings } from "./strings.ts";

export function PolicyApplied({
  status: { app, sharesOrigin },
}: {
  status: ViewStatus;
}): ReactNode {
  const t = useStrings(strings);
  if (!app) return <p className="text-tertiary">{t.noPolicy}</p>;
  const { policy, refused } = app;
  const refusals = refused.map(({ field, value, reason }) => `${field}: ${value} ${reason}`);
  const header = contentSecurityPolicy(policy, location.origin);
  return (
    <div className="space-y-2">
      {refusals.length > 0 && <CodeBlock label={t.refused} code={refusals.join("\n")} />}
      <CodeBlock label={t.header} code={header.replaceAll("; ", ";\n")} />
      <CodeBlock label={t.permissions} code={allowAttribute(policy) || t.none} />
      <CodeBlock label={t.origin} code={sharesOrigin ? "null" : new URL(app.proxyUrl).origin} />
    </div>
  );
}
