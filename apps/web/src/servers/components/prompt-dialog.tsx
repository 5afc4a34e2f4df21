import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { live } from "../../live/components/live.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { useStrings } from "../../ui/use-strings.ts";
import type { Question } from "../question.ts";
import type { ServerMethods } from "../server/server-methods.ts";
import { FormActions } from "./form-actions.tsx";
import { type PromptMessage, toPromptMessage } from "./prompt-message.ts";
import { QuestionCard } from "./question-card.tsx";
import { SchemaForm } from "./schema-form.tsx";
import { strings } from "./strings.ts";
import { useAction } from "./use-action.ts";
import type { ServerPrompt } from "./use-prompts.ts";

interface PromptDialogProps {
  prompt: ServerPrompt;
  onMessage: (message: PromptMessage) => void;
  onClose: () => void;
}

function schemaOf({ arguments: wanted = [] }: ServerPrompt): object {
  return {
    properties: Object.fromEntries(wanted.map((it) => [it.name, { ...it, type: "string" }])),
    required: wanted.filter((it) => it.required).map((it) => it.name),
  };
}

/** Fetches a prompt. It shows only if there is something to ask or to report. */
export function PromptDialog({ prompt, onMessage, onClose }: PromptDialogProps): ReactNode {
  const t = useStrings(strings);
  const action = useAction();
  const [question, setQuestion] = useState<Question | null>(null);
  const shown = useRef<AbortSignal>(undefined);
  const { server, name } = prompt;
  const hasArguments = !!prompt.arguments?.length;

  function fetchWith(values: object): Promise<void> {
    const signal = shown.current;
    return action.run(async () => {
      const params = { server, name, arguments: { ...values } };
      const { messages } = await live<ServerMethods>().call("prompts.get", params, {
        signal,
        onEvent: setQuestion,
      });
      onClose();
      onMessage(toPromptMessage(messages));
    });
  }

  const begin = useEffectEvent(() => hasArguments || fetchWith({}));
  useEffect(() => {
    const controller = new AbortController();
    shown.current = controller.signal;
    void begin();
    return () => controller.abort();
  }, []);

  return (
    <Dialog
      open={hasArguments || !!question || !!action.problem}
      title={prompt.title ?? name}
      description={prompt.description}
      onClose={onClose}
    >
      {question && <QuestionCard key={question.id} question={question} />}
      <div hidden={!!question}>
        <SchemaForm schema={schemaOf(prompt)} onSubmit={fetchWith}>
          <FormActions label={t.usePrompt} action={action} onCancel={onClose} />
        </SchemaForm>
      </div>
    </Dialog>
  );
}
