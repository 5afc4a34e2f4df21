import { useEffect, useRef, useState } from "preact/hooks";
import type { Dashboard } from "../../data/index.ts";
import { useText } from "../text/create-text.ts";
import { describeSelection, type Selection } from "./describe-selection.ts";
import type { HostActions } from "./host-actions.ts";

interface SelectionControls {
  selection?: Selection;
  select(selection?: Selection): void;
  /** Sends a question about the selection, and says whether the host took it. */
  ask?(): Promise<boolean>;
}

/** The selected period, which the model is told about for as long as it shows. */
export function useSelection(dashboard: Dashboard, host: HostActions): SelectionControls {
  const text = useText();
  const [selection, setSelection] = useState<Selection>();
  const isModelTold = useRef<Promise<boolean> | undefined>(undefined);
  const { tellModel, sendMessage } = host;

  function select(next?: Selection): void {
    if (!next && !selection) return;
    setSelection(next);
    isModelTold.current = tellModel?.(next ? describeSelection(dashboard, next) : "");
  }

  const subject = JSON.stringify(dashboard.subject);
  const isGone = !!selection && selection.to < dashboard.timeline.start;
  useEffect(() => select(), [subject, isGone]);

  async function ask(send: (text: string) => Promise<boolean>): Promise<boolean> {
    const chart = selection && dashboard.charts[selection.chart];
    if (!chart) return false;
    const question = text.question(chart.label, text.period(selection.from, selection.to));
    const numbers = describeSelection(dashboard, selection);
    // Where the host takes no context, the numbers travel in the message.
    return send((await isModelTold.current) ? question : `${question}\n\n${numbers}`);
  }

  return { selection, select, ask: sendMessage && (() => ask(sendMessage)) };
}
