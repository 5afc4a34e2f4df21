import type { SubmitEvent } from "react";

/** Takes over a form's submission. Its fields are uncontrolled, so autofill and early typing count. */
export function fieldsOf(event: SubmitEvent<HTMLFormElement>): Record<string, unknown> {
  event.preventDefault();
  return Object.fromEntries(new FormData(event.currentTarget));
}
