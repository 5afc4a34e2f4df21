"use client";

import { UserPlus } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { DeadEnd } from "../../../chat/components/dead-end.tsx";
import { usePageInfo } from "../../../chat/components/page-context.ts";
import { live, useConnected } from "../../../live/components/live.ts";
import { Button } from "../../../ui/button.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { Spinner } from "../../../ui/spinner.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import type { Person } from "../../server/list-people.ts";
import type { PeopleMethods } from "../../server/people-methods.ts";
import { EmailField } from "../email-field.tsx";
import { FormDialog } from "../form-dialog.tsx";
import { useAccountAttempt } from "../use-account-attempt.ts";
import { LinkDialog } from "./link-dialog.tsx";
import { PersonRow } from "./person-row.tsx";
import { strings } from "./strings.ts";

type Step =
  | { kind: "invite" }
  | { kind: "reset" | "remove"; person: Person }
  | { kind: "link"; email: string; link: string };

export function People(): ReactNode {
  const { accounts, user } = usePageInfo();
  return accounts && user.isAdmin ? <PeopleList yourId={user.id} /> : <DeadEnd cause="noPage" />;
}

function PeopleList({ yourId }: { yourId: string }): ReactNode {
  const t = useStrings(strings);
  const connected = useConnected();
  const [people, setPeople] = useState<Person[]>();
  const [step, setStep] = useState<Step>();
  const { attempt, problem } = useAccountAttempt();
  const onClose = (): void => setStep(undefined);

  const load = useCallback(
    async () => setPeople(await live<PeopleMethods>().call("people.list", {})),
    [],
  );
  useEffect(() => {
    if (connected) attempt(load);
  }, [attempt, load, connected]);

  async function invite(fields: Record<string, unknown>): Promise<void> {
    const params = { email: String(fields.email), isAdmin: "isAdmin" in fields };
    const { link } = await live<PeopleMethods>().call("people.invite", params);
    setStep({ kind: "link", email: params.email, link });
    await load();
  }

  async function reset({ id, email }: Person): Promise<void> {
    const { link } = await live<PeopleMethods>().call("people.reset", { id });
    setStep({ kind: "link", email, link });
    await load();
  }

  async function remove({ id }: Person): Promise<void> {
    await live<PeopleMethods>().call("people.remove", { id });
    await load();
    onClose();
  }

  async function toggleAdmin({ id, isAdmin }: Person): Promise<void> {
    await live<PeopleMethods>().call("people.setAdmin", { id, isAdmin: !isAdmin });
    await load();
  }

  return (
    <div className="mx-auto w-full max-w-200 space-y-3 px-4 pt-4 pb-10 sm:px-6">
      <div className="flex items-center justify-between gap-4">
        <h1 className="font-medium text-2xl tracking-tight">{t.people}</h1>
        <Button disabled={!people} onClick={() => setStep({ kind: "invite" })}>
          <UserPlus />
          {t.invite}
        </Button>
      </div>
      <p className="pb-3 text-secondary text-sm">{t.peopleWhy}</p>
      {problem && <Notice tone="danger">{problem}</Notice>}
      {!people && !problem && <Spinner />}
      {people && (
        <ul aria-label={t.people} className="divide-y rounded-xl border">
          {people.map((person) => (
            <PersonRow
              key={person.id}
              person={person}
              isYou={person.id === yourId}
              onToggleAdmin={() => attempt(() => toggleAdmin(person))}
              onReset={() =>
                person.status === "active"
                  ? setStep({ kind: "reset", person })
                  : attempt(() => reset(person))
              }
              onRemove={() => setStep({ kind: "remove", person })}
            />
          ))}
        </ul>
      )}

      {step?.kind === "invite" && (
        <FormDialog
          title={t.inviteTitle}
          description={t.inviteWhy}
          action={t.createLink}
          onSubmit={invite}
          onClose={onClose}
        >
          <EmailField autoComplete="off" />
          <label className="flex items-center gap-2">
            <input type="checkbox" name="isAdmin" className="size-4 shrink-0" />
            {t.asAdmin}
          </label>
        </FormDialog>
      )}
      {(step?.kind === "reset" || step?.kind === "remove") && (
        <FormDialog
          title={t[`${step.kind}Title`](step.person.email)}
          description={t[`${step.kind}Why`]}
          action={t[step.kind]}
          danger
          onSubmit={() => ({ reset, remove })[step.kind](step.person)}
          onClose={onClose}
        />
      )}
      {step?.kind === "link" && <LinkDialog {...step} onClose={onClose} />}
    </div>
  );
}
