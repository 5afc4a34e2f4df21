"use client";

import {
  type MCPAppBridgeHandlers,
  type MCPAppMetadata,
  MCPAppRenderer,
  type MCPAppResource,
  useChat,
} from "@ai-sdk/react";
import { isToolUIPart } from "ai";
import { type ReactNode, useMemo, useState } from "react";

async function post<Result>(path: string, body: unknown): Promise<Result> {
  const response = await fetch(path, { method: "POST", body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

// The renderer's props keep their identity, so it never loads a view twice.
const loadResource = ({ resourceUri }: MCPAppMetadata): Promise<MCPAppResource> =>
  post("/api/read-resource", { uri: resourceUri });

const handlers: MCPAppBridgeHandlers = {
  allowedTools: ["echo"],
  callTool: (params) => post("/api/call-tool", params),
};

export function Chat({ proxyUrl }: { proxyUrl: string }): ReactNode {
  const { messages, sendMessage, status } = useChat();
  const [text, setText] = useState("");
  const sandbox = useMemo(
    () => ({
      url: proxyUrl,
      // As in Casement. An opaque origin would cost the view a further process.
      innerSandbox: "allow-scripts allow-same-origin allow-forms",
      style: { width: 720, height: 120, border: 0 },
    }),
    [proxyUrl],
  );

  return (
    <main>
      {messages.map(({ id, role, parts }) => (
        <article key={id} data-role={role} aria-busy={status !== "ready"}>
          {parts.map((part) => {
            if (part.type === "text") return <p key={part.type}>{part.text}</p>;
            if (!isToolUIPart(part)) return null;
            return (
              <MCPAppRenderer
                key={part.toolCallId}
                {...{ part, sandbox, loadResource, handlers }}
              />
            );
          })}
        </article>
      ))}
      <textarea aria-label="Message" value={text} onChange={(e) => setText(e.target.value)} />
      <button
        type="button"
        disabled={text === "" || status !== "ready"}
        onClick={() => {
          void sendMessage({ text });
          setText("");
        }}
      >
        Send
      </button>
    </main>
  );
}
