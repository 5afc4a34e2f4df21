import type { ReactNode } from "react";
import { onDemand } from "../../ui/on-demand.tsx";
import { DEFAULT_HEIGHT } from "../client/view-scope.ts";
import { useScope } from "./scope-context.ts";

const HEADER_HEIGHT = 38;

function Placeholder({ callId }: { callId: string }): ReactNode {
  const height = (useScope().heights.get(callId) ?? DEFAULT_HEIGHT) + HEADER_HEIGHT;
  return <div className="rounded-xl border" style={{ height }} />;
}

/** A call's view. Its code, the bridge's included, is no part of the page's first load. */
export const View = onDemand(async () => (await import("./view-panel.tsx")).ViewPanel, Placeholder);
