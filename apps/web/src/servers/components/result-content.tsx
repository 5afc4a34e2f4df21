import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/client";
import { Download, FileText, Link } from "lucide-react";
import type { ReactNode } from "react";
import { CodeBlock } from "../../ui/code-block.tsx";
import { JsonBlock } from "../../ui/json-block.tsx";
import { useStrings } from "../../ui/use-strings.ts";
import { InBatches } from "./in-batches.tsx";
import { strings } from "./strings.ts";
import { webAddress } from "./web-address.ts";

const ROW =
  "flex items-center gap-2.5 rounded-lg border px-3 py-2 text-sm [&_svg]:size-4 [&_svg]:shrink-0";

interface ResultContentProps {
  result: CallToolResult;
  /** Only pictures and sound, which are worth showing even while a call's row is closed. */
  mediaOnly?: boolean;
}

/** A tool's result for people. Text stays text, and nothing is fetched from anywhere. */
export function ResultContent({ result, mediaOnly }: ResultContentProps): ReactNode {
  const t = useStrings(strings);
  const { content, structuredContent } = result;
  const blocks = mediaOnly ? content.filter(mediaIn) : content;
  if (blocks.length === 0) {
    if (mediaOnly) return null;
    if (structuredContent !== undefined) return <JsonBlock value={structuredContent} />;
    return <p className="text-sm text-tertiary">{t.empty}</p>;
  }
  return (
    <div className="space-y-2">
      <InBatches items={blocks} size={20}>
        {(shown) => shown.map((block, index) => <Block key={index} block={block} />)}
      </InBatches>
    </div>
  );
}

function mediaIn(block: ContentBlock): { mimeType: string; data: string } | undefined {
  const resource = block.type === "resource" && "blob" in block.resource && block.resource;
  const { mimeType = "", data = "" } = {
    ...((block.type === "image" || block.type === "audio") && block),
    ...(resource && { mimeType: resource.mimeType, data: resource.blob }),
  };
  return /^(image|audio)\/[\w.+-]+(;[^,]*)?$/.test(mimeType) ? { mimeType, data } : undefined;
}

function Block({ block }: { block: ContentBlock }): ReactNode {
  const t = useStrings(strings);
  const media = mediaIn(block);
  const source = media && `data:${media.mimeType};base64,${media.data}`;
  if (media?.mimeType.startsWith("image/")) {
    return <img src={source} alt={t.image} className="max-h-96 max-w-full rounded-lg border" />;
  }
  // biome-ignore lint/a11y/useMediaCaption: MCP carries no captions
  if (media) return <audio controls src={source} aria-label={t.audio} className="max-w-full" />;

  if (block.type === "text") return <CodeBlock code={block.text} />;
  if (block.type === "resource_link") return <ResourceLink link={block} />;
  if (block.type !== "resource") return <File name={block.type} base64={block.data} />;
  const { resource } = block;
  if ("text" in resource)
    return <CodeBlock label={resource.uri.slice(0, 300)} code={resource.text} />;
  return (
    <File name={resource.uri.slice(-200).split("/").at(-1) || "file"} base64={resource.blob} />
  );
}

function File({ name, base64 }: { name: string; base64: string }): ReactNode {
  const t = useStrings(strings);
  return (
    <div className={ROW}>
      <FileText className="text-tertiary" />
      <span className="grow truncate">{name}</span>
      {/* The server's own type is not used: a browser might open it as a page. */}
      <a
        href={`data:application/octet-stream;base64,${base64}`}
        download={name}
        className="flex items-center gap-1.5 whitespace-nowrap text-secondary hover:text-primary"
      >
        <Download />
        {t.download}
      </a>
    </div>
  );
}

function ResourceLink({ link }: { link: ContentBlock & { type: "resource_link" } }): ReactNode {
  const url = webAddress(link.uri);
  return (
    <div className={ROW}>
      <Link className="text-tertiary" />
      <div className="min-w-0 *:truncate">
        <p>{(link.title ?? link.name).slice(0, 300)}</p>
        <p className="text-secondary text-xs">{link.description?.slice(0, 300)}</p>
        <p className="text-tertiary text-xs">
          {url ? (
            <a href={url.href} target="_blank" rel="noreferrer" className="underline">
              {url.href.slice(0, 300)}
            </a>
          ) : (
            link.uri.slice(0, 300)
          )}
        </p>
      </div>
    </div>
  );
}
