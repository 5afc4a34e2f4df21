import { Eye, EyeOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "../../ui/icon-button.tsx";
import { TextField } from "../../ui/text-field.tsx";
import { useStrings } from "../../ui/use-strings.ts";
import { strings } from "./strings.ts";

interface PasswordFieldProps {
  label: string;
  name: string;
  isNew?: boolean;
}

export function PasswordField({ label, name, isNew }: PasswordFieldProps): ReactNode {
  const t = useStrings(strings);
  const [shown, setShown] = useState(false);
  return (
    <div className="relative">
      <TextField
        label={label}
        name={name}
        type={shown ? "text" : "password"}
        autoComplete={isNew ? "new-password" : "current-password"}
        autoCapitalize="none"
        spellCheck={false}
        hint={isNew && t.passwordHint}
        required
        className="[&_input]:pe-10"
      />
      <IconButton
        label={t.showPassword}
        size="sm"
        aria-pressed={shown}
        className="absolute end-1 top-7.5 pointer-coarse:end-px pointer-coarse:top-6.75"
        onClick={() => setShown(!shown)}
      >
        {shown ? <EyeOff /> : <Eye />}
      </IconButton>
    </div>
  );
}
