"use client";

import { type ReactNode, useEffect, useState } from "react";
import type { GuestInfo } from "../../../live/page-info.ts";
import { Notice } from "../../../ui/notice.tsx";
import { Spinner } from "../../../ui/spinner.tsx";
import { TextField } from "../../../ui/text-field.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import { EmailField } from "../email-field.tsx";
import { PasswordField } from "../password-field.tsx";
import { postAccount } from "../post-account.ts";
import { useAccountAttempt } from "../use-account-attempt.ts";
import { Entrance } from "./entrance.tsx";
import { EntranceForm } from "./entrance-form.tsx";
import { ProviderButton } from "./provider-button.tsx";
import { strings } from "./strings.ts";
import { useLinkToken } from "./use-link-token.ts";

/** The page behind an invitation's link, or a reset's. */
export function Redeem({ provider, invited }: GuestInfo & { invited: boolean }): ReactNode {
  const t = useStrings(strings);
  const token = useLinkToken();
  const [person, setPerson] = useState<{ email: string }>();
  const { attempt, problem } = useAccountAttempt();
  const title = invited ? t.inviteTitle : t.resetTitle;

  useEffect(() => {
    if (token !== undefined) attempt(async () => setPerson(await postAccount("link", { token })));
  }, [attempt, token]);

  if (problem) {
    return (
      <Entrance title={title}>
        <Notice tone="danger">{problem}</Notice>
        <a
          href="/sign-in"
          className="mx-auto block w-fit rounded-sm text-info text-sm underline underline-offset-4"
        >
          {t.toSignIn}
        </a>
      </Entrance>
    );
  }
  return (
    <Entrance title={title} description={invited ? t.inviteWhy : t.resetWhy}>
      {person && provider && <ProviderButton name={provider.name} />}
      {person ? (
        <EntranceForm route="redeem" action={invited ? t.join : t.setPassword}>
          <input type="hidden" name="token" value={token} />
          <EmailField
            value={person.email}
            readOnly
            className="[&_input]:bg-tertiary [&_input]:text-secondary"
          />
          {invited && <TextField label={t.name} name="name" autoComplete="name" required />}
          <PasswordField label={invited ? t.password : t.newPassword} name="password" isNew />
        </EntranceForm>
      ) : (
        <p className="text-center">
          <Spinner />
        </p>
      )}
    </Entrance>
  );
}
