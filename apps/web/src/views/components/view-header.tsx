import { CONSENT_PERMISSIONS } from "@casement/bridge/policy";
import { clsx } from "clsx";
import {
  AppWindow,
  Bug,
  FileText,
  Globe,
  Maximize2,
  Minimize2,
  PanelRight,
  PictureInPicture2,
  ShieldCheck,
} from "lucide-react";
import type { ReactNode } from "react";
import type { ToolCall } from "../../servers/tool-call.ts";
import { Badge } from "../../ui/badge.tsx";
import { IconButton } from "../../ui/icon-button.tsx";
import { Spinner } from "../../ui/spinner.tsx";
import { useStrings } from "../../ui/use-strings.ts";
import type { ViewController } from "../client/view-controller.ts";
import type { ViewStatus } from "../client/view-status.ts";
import type { ViewApp } from "../view-app.ts";
import { strings } from "./strings.ts";

export type Drawer = "access" | "result";

interface ViewHeaderProps {
  view: ViewController;
  call: ToolCall;
  status: ViewStatus;
  headingId: string;
  isBare: boolean;
  drawer: Drawer | undefined;
  onDrawer: (drawer: Drawer | undefined) => void;
}

const PLACEMENTS = [
  { target: "pip", Icon: PictureInPicture2 },
  { target: "dock", Icon: PanelRight },
  { target: "fullscreen", Icon: Maximize2 },
] as const;

/** Drawn by the host, outside the frame, so that no view can pass for another server's. */
export function ViewHeader(props: ViewHeaderProps): ReactNode {
  const { view, call, status, headingId, isBare, drawer, onDrawer } = props;
  const t = useStrings(strings);
  const { phase, app, placement, displayModes, inspecting, errorCount } = status;
  const isBusy = phase === "loading" || (call.state !== "done" && call.state !== "cancelled");
  const toggle = (name: Drawer): void => onDrawer(drawer === name ? undefined : name);
  const isOffered = (target: (typeof PLACEMENTS)[number]["target"]): boolean =>
    target === "dock" ? view.display.allows("inline") : Boolean(displayModes?.includes(target));

  return (
    <header
      className={clsx(
        "flex h-9 shrink-0 items-center gap-1.5 ps-3 pe-1 text-tertiary text-xs",
        !isBare && "border-b bg-secondary",
      )}
    >
      {isBusy ? <Spinner className="size-3.5!" /> : <AppWindow className="size-3.5 shrink-0" />}
      <p id={headingId} className="flex min-w-0 gap-1.5">
        <bdi className="truncate font-medium text-primary">{view.title}</bdi>{" "}
        <bdi className="max-w-40 shrink-0 truncate">{call.server}</bdi>
      </p>
      {app && <Access app={app} expanded={drawer === "access"} onClick={() => toggle("access")} />}
      {call.result?.isError && <Badge tone="danger">{t.toolFailed}</Badge>}
      <div className="ms-auto flex">
        <IconButton
          size="sm"
          label={t.textResult}
          aria-expanded={drawer === "result"}
          onClick={() => toggle("result")}
        >
          <FileText />
        </IconButton>
        <IconButton
          size="sm"
          label={t.inspect}
          aria-expanded={inspecting}
          className="relative"
          onClick={() => view.update({ inspecting: !inspecting, overrides: {} })}
        >
          <Bug />
          {errorCount > 0 && (
            <span className="absolute end-1 top-1 size-1.5 rounded-full bg-(--color-text-danger)" />
          )}
        </IconButton>
        {PLACEMENTS.map(({ target, Icon }) => {
          const isHere = placement === target;
          if (!isHere && (phase !== "shown" || !isOffered(target))) return null;
          return (
            <IconButton
              key={target}
              size="sm"
              label={isHere ? t.leave[target] : t.enter[target]}
              className={clsx(target === "dock" && "max-lg:hidden")}
              onClick={() => view.display.choose(isHere ? "inline" : target)}
            >
              {isHere ? <Minimize2 /> : <Icon />}
            </IconButton>
          );
        })}
      </div>
    </header>
  );
}

function Access(props: { app: ViewApp; expanded: boolean; onClick: () => void }): ReactNode {
  const t = useStrings(strings);
  const { csp, permissions } = props.app.policy;
  const addresses = Object.values(csp).flat();
  const hosts = [...new Set(addresses.map((address) => address.split("/")[2]))];
  const devices = CONSENT_PERMISSIONS.filter((name) => permissions[name]);
  const words = [...devices.map((name) => t.permission[name]), ...hosts];
  if (words.length === 0) return null;
  return (
    <button
      type="button"
      title={t.access}
      aria-expanded={props.expanded}
      onClick={props.onClick}
      className="flex h-6 min-w-6 max-w-fit grow basis-0 items-center gap-1 rounded-full px-1.5 hover:bg-tertiary hover:text-primary [&_svg]:size-3 [&_svg]:shrink-0"
    >
      {hosts.length > 0 ? <Globe /> : <ShieldCheck />}
      <span className="truncate">{words.join(", ")}</span>
    </button>
  );
}
