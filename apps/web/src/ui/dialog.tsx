import { lazy, type ReactNode, Suspense } from "react";
import type { DialogPopupProps } from "./dialog-popup.tsx";

const DialogPopup = lazy(async () => ({
  default: (await import("./dialog-popup.tsx")).DialogPopup,
}));

/** A modal dialog. Its code loads when one first opens. */
export function Dialog({ open, ...props }: DialogPopupProps & { open: boolean }): ReactNode {
  return <Suspense>{open && <DialogPopup {...props} />}</Suspense>;
}
