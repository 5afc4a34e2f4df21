"use client";

import type { ReactNode } from "react";
import { TextField } from "../../../ui/text-field.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import { EmailField } from "../email-field.tsx";
import { PasswordField } from "../password-field.tsx";
import { Entrance } from "./entrance.tsx";
import { EntranceForm } from "./entrance-form.tsx";
import { strings } from "./strings.ts";
import { useLinkToken } from "./use-link-token.ts";

export function Setup(): ReactNode {
  const t = useStrings(strings);
  const token = useLinkToken() ?? "";
  return (
    <Entrance title={t.setupTitle} description={t.setupWhy}>
      <EntranceForm route="setup" action={t.createAdmin}>
        <TextField
          key={token}
          label={t.token}
          hint={t.tokenHint}
          name="token"
          defaultValue={token}
          autoComplete="off"
          spellCheck={false}
          required
        />
        <TextField label={t.name} name="name" autoComplete="name" required />
        <EmailField />
        <PasswordField label={t.password} name="password" isNew />
      </EntranceForm>
    </Entrance>
  );
}
