import { Info } from "lucide";
import type { JSX } from "preact";
import { Icon } from "./icon.tsx";

export function Notes({ notes = [] }: { notes?: string[] }): JSX.Element {
  return (
    <>
      {notes.map((note) => (
        <p class="note" key={note}>
          <Icon shape={Info} />
          {note}
        </p>
      ))}
    </>
  );
}
