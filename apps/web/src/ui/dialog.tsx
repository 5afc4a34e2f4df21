import type { ReactNode } from "react";
import type { DialogPopupProps } from "./dialog-popup.tsx";
import { onDemand } from "./on-demand.tsx";

const DialogPopup = onDemand(async () => (await import("./dialog-popup.tsx")).DialogPopup);

/** A modal dialog. Its code loads when one first opens. */
export function Dialog({ open, ...props }: DialogPopupProps & { open: boolean }): ReactNode {
  return open && <DialogPopup {...props} />;
}

Dialog.preload = DialogPopup.preload;
