"use client";

import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import type { GuestInfo } from "../../../live/page-info.ts";
import { Notice } from "../../../ui/notice.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import { isProblem, problems } from "../../problems.ts";
import { returnPath } from "../../sign-in-path.ts";
import { EmailField } from "../email-field.tsx";
import { PasswordField } from "../password-field.tsx";
import { Entrance } from "./entrance.tsx";
import { EntranceForm } from "./entrance-form.tsx";
import { ProviderButton } from "./provider-button.tsx";
import { strings } from "./strings.ts";

export function SignIn({ provider }: GuestInfo): ReactNode {
  const t = useStrings(strings);
  const words = useStrings(problems);
  const query = useSearchParams();
  const next = returnPath(query.get("next"));
  const error = query.get("error");
  return (
    <Entrance title={t.signInTitle}>
      {error && <Notice tone="danger">{words[isProblem(error) ? error : "providerFailed"]}</Notice>}
      {provider && <ProviderButton name={provider.name} next={next} />}
      <EntranceForm route="sign-in" action={t.signIn} next={next}>
        <EmailField autoFocus={!provider} />
        <PasswordField label={t.password} name="password" />
      </EntranceForm>
      <p className="text-balance text-center text-tertiary text-xs">{t.forgot}</p>
    </Entrance>
  );
}
