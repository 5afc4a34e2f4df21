import { onDemand } from "../../../ui/on-demand.tsx";
import { PlainText } from "./plain-text.tsx";
import type { MarkdownProps } from "./rich-text.tsx";

/** A model's text. Until the renderer has loaded, it shows as it was written. */
export const Markdown = onDemand<MarkdownProps>(
  async () => (await import("./rich-text.tsx")).RichText,
  PlainText,
);
