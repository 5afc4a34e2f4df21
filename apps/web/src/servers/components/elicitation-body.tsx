import { ExternalLink } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useStrings } from "../../ui/use-strings.ts";
import type { Elicitation, ElicitationAnswer } from "../question.ts";
import { SchemaForm } from "./schema-form.tsx";
import { strings } from "./strings.ts";
import { webAddress } from "./web-address.ts";

const MAX_SHOWN = 10_000;

interface ElicitationProps {
  request: Elicitation;
  onAnswer: (answer: { action: ElicitationAnswer["action"]; content?: object }) => void;
}

export function ElicitationBody({ request, onAnswer }: ElicitationProps): ReactNode {
  const t = useStrings(strings);
  const buttons = (main: ReactNode): ReactNode => (
    <div className="flex flex-wrap justify-end gap-2">
      <Button variant="ghost" onClick={() => onAnswer({ action: "cancel" })}>
        {t.cancel}
      </Button>
      <Button onClick={() => onAnswer({ action: "decline" })}>{t.decline}</Button>
      {main}
    </div>
  );
  return (
    <>
      <p className="wrap-anywhere max-h-60 overflow-y-auto whitespace-pre-wrap text-secondary">
        {request.message.slice(0, MAX_SHOWN)}
      </p>
      {request.mode === "url" ? (
        <Visit
          address={request.url}
          buttons={buttons}
          onDone={() => onAnswer({ action: "accept" })}
        />
      ) : (
        <SchemaForm
          schema={request.requestedSchema}
          onSubmit={(content) => onAnswer({ action: "accept", content })}
        >
          {buttons(
            <Button type="submit" variant="primary">
              {t.submit}
            </Button>,
          )}
        </SchemaForm>
      )}
    </>
  );
}

interface VisitProps {
  address: string;
  buttons: (main: ReactNode) => ReactNode;
  onDone: () => void;
}

/** Shows the whole address, and opens it only on a click, in a tab that cannot reach this one. */
function Visit({ address, buttons, onDone }: VisitProps): ReactNode {
  const t = useStrings(strings);
  const [opened, setOpened] = useState(false);
  const url = webAddress(address);
  if (!url) {
    return (
      <>
        <Notice tone="warning">{t.notWebAddress}</Notice>
        {buttons(null)}
      </>
    );
  }
  return (
    <>
      <p className="max-h-24 overflow-y-auto break-all rounded-lg border bg-secondary px-3 py-2 font-mono text-tertiary text-xs/5">
        {url.protocol}
        {"//"}
        <strong className="text-primary">{url.host}</strong>
        {(url.pathname + url.search + url.hash).slice(0, MAX_SHOWN)}
      </p>
      {url.host.includes("xn--") && <Notice tone="warning">{t.lookalike}</Notice>}
      {opened && <p className="text-secondary">{t.continueHint}</p>}
      {buttons(
        <>
          <Button
            variant={opened ? "secondary" : "primary"}
            className="max-w-full"
            onClick={() => {
              window.open(url, "_blank", "noopener,noreferrer");
              setOpened(true);
            }}
          >
            <span className="truncate">{t.openSite(url.host)}</span>
            <ExternalLink />
          </Button>
          {opened && (
            <Button variant="primary" onClick={onDone}>
              {t.continue}
            </Button>
          )}
        </>,
      )}
    </>
  );
}
