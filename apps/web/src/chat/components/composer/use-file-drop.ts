import { useEffect, useEffectEvent, useState } from "react";

/** Takes files dropped anywhere on the page, and tells whether some are being held over it. */
export function useFileDrop(onFiles: (files: File[]) => void): boolean {
  const [hovering, setHovering] = useState(false);
  const take = useEffectEvent(onFiles);

  useEffect(() => {
    const controller = new AbortController();
    function on(type: "dragover" | "dragleave" | "drop", handle: (files: FileList) => void): void {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        // The browser would leave the chat to show the file.
        event.preventDefault();
        handle(event.dataTransfer.files);
      };
      window.addEventListener(type, listener, { signal: controller.signal });
    }
    on("dragover", () => setHovering(true));
    on("dragleave", () => setHovering(false));
    on("drop", (files) => {
      setHovering(false);
      take(Array.from(files));
    });
    return () => controller.abort();
  }, []);

  return hovering;
}
