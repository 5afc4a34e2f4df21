import { ImageIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { useStrings } from "../../../ui/use-strings.ts";
import { strings } from "./strings.ts";

/** Only whole web and mail addresses are links: a relative one would point into the host. */
export function Link({ href = "", id, children }: ComponentProps<"a">): ReactNode {
  if (!/^(https?:\/\/|mailto:)/i.test(href)) return <span id={id}>{children}</span>;
  return (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

/** Fetching an image would hand whatever the model put in its address to a stranger, unasked. */
export function ImageLink({ src, alt }: ComponentProps<"img">): ReactNode {
  const t = useStrings(strings);
  return (
    <Link href={typeof src === "string" ? src : undefined}>
      <ImageIcon className="me-1 inline size-4 align-[-0.15em]" />
      {alt || t.image}
    </Link>
  );
}
