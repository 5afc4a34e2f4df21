import type { IconNode } from "lucide";
import { h, type JSX, type TargetedEvent } from "preact";

export function Icon({ shape }: { shape: IconNode }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {shape.map(([tag, attributes]) => h(tag, { ...attributes }))}
    </svg>
  );
}

interface IconButtonProps {
  shape: IconNode;
  label: string;
  onClick(event: TargetedEvent<HTMLElement>): void;
}

export function IconButton({ shape, label, onClick }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="button quiet" aria-label={label} title={label} onClick={onClick}>
      <Icon shape={shape} />
    </button>
  );
}
