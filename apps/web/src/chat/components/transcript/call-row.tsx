import { Wrench } from "lucide-react";
import type { ReactNode } from "react";
import type { ToolCall } from "../../../servers/tool-call.ts";
import { Badge } from "../../../ui/badge.tsx";
import { Disclosure } from "../../../ui/disclosure.tsx";
import { onDemand } from "../../../ui/on-demand.tsx";
import { Spinner } from "../../../ui/spinner.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import { strings } from "./strings.ts";

const CallDetails = onDemand(async () => (await import("./call-details.tsx")).CallDetails);

/** A call without a view. It opens to the input and the result. */
export function CallRow({ call }: { call: ToolCall }): ReactNode {
  const t = useStrings(strings);
  const { tool, server, state, result, cancellation } = call;
  const working = state === "streaming" || state === "running";
  const summary = (
    <>
      {working ? (
        <Spinner label={t.working} />
      ) : (
        <Wrench className="size-4 shrink-0 p-px text-tertiary" />
      )}
      <span className="truncate font-medium">
        {tool.title ?? tool.annotations?.title ?? tool.name}
      </span>
      <span className="shrink-[4] truncate text-tertiary">{server}</span>
      {state === "approval" && <Badge tone="warning">{t.waiting}</Badge>}
      {result?.isError && <Badge tone="danger">{t.failed}</Badge>}
      {cancellation && (
        <Badge tone={["failed", "invalid"].includes(cancellation.cause) ? "danger" : "neutral"}>
          {t.cancelled[cancellation.cause]}
        </Badge>
      )}
    </>
  );
  return (
    <Disclosure summary={summary}>
      <CallDetails call={call} />
    </Disclosure>
  );
}
