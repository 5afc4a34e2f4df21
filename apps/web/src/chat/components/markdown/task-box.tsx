import type { ComponentProps, ReactNode } from "react";
import { useStrings } from "../../../ui/use-strings.ts";
import { strings } from "./strings.ts";

export function TaskBox({ checked = false }: ComponentProps<"input">): ReactNode {
  const t = useStrings(strings);
  return <input type="checkbox" aria-label={t.done} checked={checked} disabled />;
}
