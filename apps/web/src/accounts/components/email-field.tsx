import type { ComponentProps, ReactNode } from "react";
import { TextField } from "../../ui/text-field.tsx";
import { useStrings } from "../../ui/use-strings.ts";
import { strings } from "./strings.ts";

/** Not `type="email"`, which would refuse the full-width characters that the server can read. */
export function EmailField(props: Partial<ComponentProps<typeof TextField>>): ReactNode {
  const t = useStrings(strings);
  return (
    <TextField
      label={t.email}
      name="email"
      inputMode="email"
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      required
      {...props}
    />
  );
}
