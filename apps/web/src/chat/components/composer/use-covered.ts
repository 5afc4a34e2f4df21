import { useEffect, useState } from "react";

/**
 * Whether a fullscreen view hides the transcript, which `main[data-covered]` also tells the styles.
 * A `:has()` that high up would restyle the whole page for every element that an answer adds.
 */
export function useCovered(): boolean {
  const [covered, setCovered] = useState(false);

  useEffect(() => {
    const main = document.querySelector("main");
    if (!main) return;
    const changes = new MutationObserver(() => {
      const fullscreen = main.querySelector('section[data-placement="fullscreen"]');
      setCovered(main.toggleAttribute("data-covered", fullscreen !== null));
    });
    changes.observe(main, { subtree: true, childList: true, attributeFilter: ["data-placement"] });
    return () => {
      changes.disconnect();
      main.removeAttribute("data-covered");
    };
  }, []);

  return covered;
}
