import { CircleCheck, OctagonAlert, TriangleAlert } from "lucide";
import type { JSX } from "preact";
import type { Status } from "../../data/index.ts";
import { useText } from "../text/create-text.ts";
import { Icon } from "./icon.tsx";

const SHAPES = { ok: CircleCheck, warning: TriangleAlert, critical: OctagonAlert };

/** Shape and word carry the status as well as colour. Good news needs no word on screen. */
export function StatusBadge({ status }: { status: Status }): JSX.Element {
  const word = useText().status[status];
  return (
    <span class={`badge ${status}`} title={word}>
      <Icon shape={SHAPES[status]} />
      <span class={status === "ok" ? "unseen" : undefined}>{word}</span>
    </span>
  );
}
