import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { Spinner } from "../../ui/spinner.tsx";

interface MoreProps {
  label: string;
  load: () => Promise<unknown>;
}

/**
 * The open end of a paged list. It loads one page as it nears the viewport of the nearest
 * `.overflow-y-auto`, and is a button if that fails. Give it a new key for each page.
 */
export function More({ label, load }: MoreProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const [failed, setFailed] = useState(false);

  function attempt(): void {
    setFailed(false);
    load().catch(() => setFailed(true));
  }
  const onNear = useEffectEvent(attempt);

  useEffect(() => {
    if (!ref.current) return;
    const distance = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        distance.disconnect();
        onNear();
      },
      { root: ref.current.closest(".overflow-y-auto"), rootMargin: "100% 0px" },
    );
    distance.observe(ref.current);
    return () => distance.disconnect();
  }, []);

  return (
    <div ref={ref} className="flex h-12 items-center justify-center">
      {failed ? (
        <Button variant="ghost" size="sm" onClick={attempt}>
          {label}
        </Button>
      ) : (
        <Spinner />
      )}
    </div>
  );
}
