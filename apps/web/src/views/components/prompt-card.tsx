import type { Download } from "@casement/bridge/host";
import type { ContentBlock, SamplingMessage } from "@modelcontextprotocol/client";
import { type ReactNode, useEffect, useId, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { CodeBlock } from "../../ui/code-block.tsx";
import { defineStrings } from "../../ui/define-strings.ts";
import { useLocale } from "../../ui/use-locale.ts";
import { useStrings } from "../../ui/use-strings.ts";
import type { Prompt, Wish } from "../client/view-status.ts";
import { MAX_SAMPLING_TOKENS } from "../limits.ts";

/** A view chooses when this card appears, and could make it appear under a click. */
const ARMED_AFTER_MS = 400;

const strings = defineStrings({
  en: {
    title: {
      message: (server: string) => `${server} wants to send this message`,
      link: (server: string) => `${server} wants to open a link`,
      download: (server: string) => `${server} wants to download`,
      sampling: (server: string) => `${server} wants to ask the model`,
    },
    confirm: { message: "Allow", link: "Open link", download: "Download", sampling: "Allow" },
    deny: "Deny",
    repeated: "Apps have sent several messages in a row without you.",
    sampling: (tokens: number) =>
      `The model sees only this, and its answer of up to ${tokens.toLocaleString("en")} tokens goes to the app.`,
  },
  ja: {
    title: {
      message: (server) => `${server} がこのメッセージを送信しようとしています`,
      link: (server) => `${server} がリンクを開こうとしています`,
      download: (server) => `${server} がダウンロードを求めています`,
      sampling: (server) => `${server} がモデルに問い合わせようとしています`,
    },
    confirm: { message: "許可", link: "リンクを開く", download: "ダウンロード", sampling: "許可" },
    deny: "拒否",
    repeated: "あなたの操作なしに、アプリが続けてメッセージを送信しています。",
    sampling: (tokens) =>
      `モデルに渡るのはこの内容だけです。回答（最大 ${tokens.toLocaleString("ja")} トークン）はアプリに返されます。`,
  },
});

export function PromptCard({ server, wish, answer }: Prompt & { server: string }): ReactNode {
  const t = useStrings(strings);
  const titleId = useId();
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setArmed, ARMED_AFTER_MS, true);
    return () => clearTimeout(timer);
  }, []);

  return (
    <fieldset
      aria-labelledby={titleId}
      className="flex min-w-0 flex-col gap-2.5 rounded-lg border border-primary bg-primary p-3 shadow-md"
    >
      <p id={titleId} role="status" className="wrap-anywhere font-medium">
        {t.title[wish.kind](server)}
      </p>
      <Details wish={wish} />
      <div className="flex justify-end gap-2">
        <Button size="sm" onClick={() => answer(false)}>
          {t.deny}
        </Button>
        <Button size="sm" variant="primary" disabled={!armed} onClick={() => answer(true)}>
          {t.confirm[wish.kind]}
        </Button>
      </div>
    </fieldset>
  );
}

type Block = ContentBlock | Exclude<SamplingMessage["content"], unknown[]>;

function blockText(block: Block): string {
  if (block.type === "text") return block.text;
  return "data" in block ? `[${block.mimeType}]` : JSON.stringify(block);
}

function Details({ wish }: { wish: Wish }): ReactNode {
  const t = useStrings(strings);
  switch (wish.kind) {
    case "message":
      return (
        <>
          <CodeBlock code={wish.content.map(blockText).join("\n\n")} />
          {wish.isRepeated && <p className="text-secondary">{t.repeated}</p>}
        </>
      );
    case "link":
      return <Address url={wish.url} />;
    case "download":
      return wish.files.map((file, index) => <FileLine key={index} file={file} />);
    case "sampling": {
      const { systemPrompt, messages, tools, maxTokens } = wish.request;
      const texts = messages.flatMap(({ content }) => [content].flat().map(blockText));
      const all = [systemPrompt, ...texts, tools && JSON.stringify(tools)];
      return (
        <>
          <CodeBlock code={all.filter(Boolean).join("\n\n")} />
          <p className="text-secondary">{t.sampling(Math.min(maxTokens, MAX_SAMPLING_TOKENS))}</p>
        </>
      );
    }
  }
}

/** In ASCII, as `URL` spells it, so that a look-alike name shows for what it is. */
function Address({ url: { href, host } }: { url: URL }): ReactNode {
  const at = href.indexOf(host, href.indexOf(":") + 1);
  return (
    <p dir="ltr" className="max-h-24 overflow-y-auto break-all font-mono text-secondary text-xs/5">
      {href.slice(0, at)}
      <b className="text-primary">{host}</b>
      {href.slice(at + host.length)}
    </p>
  );
}

function FileLine({ file }: { file: Download }): ReactNode {
  const locale = useLocale();
  if ("url" in file) return <Address url={file.url} />;
  const size = { style: "unit", unit: "kilobyte" } as const;
  return (
    <p className="wrap-anywhere flex justify-between gap-4">
      <bdi>{file.name}</bdi>
      {"blob" in file && (
        <span className="shrink-0 text-tertiary">
          {Math.ceil(file.blob.size / 1000).toLocaleString(locale, size)}
        </span>
      )}
    </p>
  );
}
