import { useEffectEvent, useLayoutEffect } from "react";
import type { ChatMessage } from "../../store/chat-message.ts";
import { headStarts } from "../../views/client/head-start.ts";
import { isBeingWritten } from "../conversation-event.ts";

/** The longest wait for the answer to start. */
const SILENCE_MS = 100;

/**
 * Calls `onSaved` once a new conversation is stored. Its new address costs the browser several
 * frames, so that comes with the start of the answer, and after a view if the answer starts with one.
 */
export function useFirstSave(
  isStored: boolean,
  answer: ChatMessage | undefined,
  onSaved: () => void,
): void {
  const save = useEffectEvent(onSaved);
  const isSilent =
    isBeingWritten(answer) && answer?.parts.every(({ type }) => type === "step-start");

  useLayoutEffect(() => {
    if (!isStored) return;
    let isWanted = true;
    const turnHasCome = isSilent
      ? new Promise((resolve) => setTimeout(resolve, SILENCE_MS)).then(headStarts)
      : Promise.resolve(headStarts());
    void turnHasCome.then(() => isWanted && save());
    return () => {
      isWanted = false;
    };
  }, [isStored, isSilent]);
}
