import { clsx } from "clsx";
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { type Tone, toneClass } from "./tone.ts";

const icons = {
  neutral: Info,
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

interface NoticeProps extends Omit<ComponentProps<"div">, "title"> {
  tone?: Tone;
  title?: ReactNode;
  /** Small buttons, shown at the end. */
  actions?: ReactNode;
}

/** A danger notice is an alert, and any other a status, unless `role` says otherwise. */
export function Notice(props: NoticeProps): ReactNode {
  const { tone = "neutral", title, actions, children, className, ...rest } = props;
  const Icon = icons[tone];
  return (
    <div
      role={tone === "danger" ? "alert" : "status"}
      className={clsx(
        "flex flex-wrap items-start justify-end gap-x-2.5 gap-y-2 rounded-lg px-3.5 py-3 text-sm",
        toneClass[tone],
        className,
      )}
      {...rest}
    >
      <Icon className="mt-0.5 size-4 shrink-0" />
      <div className="wrap-anywhere min-w-0 grow basis-56 space-y-1">
        {title && <p className="font-medium text-primary">{title}</p>}
        {children && <div className="space-y-2 text-secondary">{children}</div>}
      </div>
      {actions && <div className="-my-1.5 flex gap-2 self-center">{actions}</div>}
    </div>
  );
}
