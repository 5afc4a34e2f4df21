import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { useStrings } from "../../ui/use-strings.ts";
import { strings } from "./strings.ts";

export function DoneButton({ onClick }: { onClick: () => void }): ReactNode {
  return (
    <Button variant="primary" onClick={onClick}>
      {useStrings(strings).done}
    </Button>
  );
}
