import { Switch as Base } from "@base-ui/react/switch";
import type { ReactNode } from "react";

interface SwitchProps {
  /** The accessible name. It is also shown, unless `hideLabel` is set. */
  label: string;
  hideLabel?: boolean;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, hideLabel, checked, disabled, onChange }: SwitchProps): ReactNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: Base.Root renders the input
    <label className="relative inline-flex items-center gap-2 text-sm">
      <Base.Root
        checked={checked}
        disabled={disabled}
        onCheckedChange={(next) => onChange(next)}
        className="flex h-5 w-9 shrink-0 cursor-pointer rounded-full bg-(--color-text-disabled) p-0.5 transition-colors data-disabled:cursor-default data-checked:bg-inverse data-disabled:opacity-50"
      >
        <Base.Thumb className="size-4 rounded-full bg-primary shadow-sm transition-transform data-checked:translate-x-4" />
      </Base.Root>
      <span className={hideLabel ? "sr-only" : undefined}>{label}</span>
    </label>
  );
}
