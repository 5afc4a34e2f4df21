import { Dialog } from "@base-ui/react/dialog";
import { clsx } from "clsx";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "./icon-button.tsx";
import { strings } from "./strings.ts";
import { useStrings } from "./use-strings.ts";

const widths = { md: "max-w-md", lg: "max-w-2xl", xl: "max-w-5xl" };

export interface DialogPopupProps {
  /** Escape, the close button, or a click outside. */
  onClose: () => void;
  title: ReactNode;
  description?: ReactNode;
  /** Buttons, the main one last. */
  footer?: ReactNode;
  size?: keyof typeof widths;
  /** By default the first control, which for a dialog without any is the close button. */
  initialFocus?: Dialog.Popup.Props["initialFocus"];
  children?: ReactNode;
}

export function DialogPopup(props: DialogPopupProps): ReactNode {
  const { onClose, title, description, footer, size = "md", initialFocus, children } = props;
  const t = useStrings(strings);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Backdrop className="fixed inset-0 z-60 bg-scrim transition-opacity starting:opacity-0" />
        <Dialog.Viewport className="fixed inset-0 z-60 flex items-center justify-center p-4">
          <Dialog.Popup
            initialFocus={initialFocus}
            className={clsx(
              "relative flex max-h-full w-full flex-col gap-4 rounded-xl border bg-primary p-5 text-sm shadow-lg outline-none transition-opacity starting:opacity-0",
              widths[size],
            )}
          >
            <div className="wrap-anywhere space-y-1.5">
              <Dialog.Title className="pe-8 font-semibold text-base">{title}</Dialog.Title>
              {description && (
                <Dialog.Description className="text-secondary">{description}</Dialog.Description>
              )}
            </div>
            {children && <div className="-m-1 min-h-0 overflow-y-auto p-1">{children}</div>}
            {footer && <div className="flex flex-wrap justify-end gap-2">{footer}</div>}
            <IconButton
              label={t.close}
              size="sm"
              className="absolute end-4 top-4.5"
              onClick={onClose}
            >
              <X />
            </IconButton>
          </Dialog.Popup>
        </Dialog.Viewport>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
