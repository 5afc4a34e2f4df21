import { startTransition, useEffect, useEffectEvent, useRef, useState } from "react";

const MIN_REST_MS = 25;
const MAX_REST_MS = 1000;
/** Rest after a redraw, as a multiple of the time that it took. */
const REST = { reading: 3, typing: 20 };
const TYPING_FOR_MS = 500;

/**
 * A growing text, as often as the page can afford to redraw it. Each redraw parses the last block
 * again, which for a long table or list takes more than a frame, so keys would wait behind it.
 */
export function usePaced(text: string, growing: boolean): string {
  const [shown, setShown] = useState(text);
  const clock = useRef({ startedAt: 0, cost: 0, typedAt: Number.NEGATIVE_INFINITY });
  const behind = growing && shown !== text;
  const catchUp = useEffectEvent(() => startTransition(() => setShown(text)));

  useEffect(() => {
    if (!growing) return;
    const noteKey = ({ timeStamp }: Event): void => {
      clock.current.typedAt = timeStamp;
    };
    addEventListener("keydown", noteKey);
    return () => removeEventListener("keydown", noteKey);
  }, [growing]);

  useEffect(() => {
    const times = clock.current;
    const now = performance.now();
    if (times.startedAt) times.cost = now - times.startedAt;
    times.startedAt = 0;
    if (!behind) return;
    const rest = times.cost * (now - times.typedAt < TYPING_FOR_MS ? REST.typing : REST.reading);
    const timer = setTimeout(
      () => {
        times.startedAt = performance.now();
        catchUp();
      },
      Math.min(Math.max(rest, MIN_REST_MS), MAX_REST_MS),
    );
    return () => clearTimeout(timer);
  }, [behind, shown]);

  return growing ? shown : text;
}
