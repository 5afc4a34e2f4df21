import { type ReactNode, useEffect, useRef, useState } from "react";

/** A view that is still live (docked, say), or an edit under way. */
const IN_USE = "iframe, textarea, :focus";

interface ParkingProps {
  /** False for the end of the conversation, which is always drawn. */
  allowed: boolean;
  children: ReactNode;
}

/** Far from the viewport, its children give way to an empty box of their height. */
export function Parking({ allowed, children }: ParkingProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const [parkedHeight, setParkedHeight] = useState<number>();

  useEffect(() => {
    const box = ref.current;
    if (!box || !allowed) return;
    const park = (): void => {
      if (box.querySelector(IN_USE)) return;
      changes.disconnect();
      setParkedHeight(box.getBoundingClientRect().height);
    };
    const changes = new MutationObserver(park);
    const distance = new IntersectionObserver(
      (entries) => {
        if (entries.at(-1)?.isIntersecting) {
          changes.disconnect();
          setParkedHeight(undefined);
        } else {
          changes.observe(box, { childList: true, subtree: true });
          park();
        }
      },
      { root: box.closest("[data-chat-scroller]"), rootMargin: "400% 0px" },
    );
    distance.observe(box);
    return () => {
      distance.disconnect();
      changes.disconnect();
      setParkedHeight(undefined);
    };
  }, [allowed]);

  const parked = parkedHeight !== undefined;
  return (
    <div ref={ref} data-parked={parked || undefined} style={{ height: parkedHeight }}>
      {!parked && children}
    </div>
  );
}
