import { experimental_MCPAppRenderer as MCPAppRenderer, useChat } from "@ai-sdk/react";
import { isToolUIPart } from "ai";
import { useEffect, useState } from "react";
import { createRoot } from "react-dom/client";

const post = (path, body) =>
  fetch(path, { method: "POST", body: JSON.stringify(body) }).then((response) => response.json());

const handlers = {
  allowedTools: ["refreshDashboardData"],
  callTool: (params) => post("/api/call", params),
};

function App({ part }) {
  const uri = part.toolMetadata.app.resourceUri;
  const [view, setView] = useState();
  useEffect(() => void post("/api/view", { uri }).then(setView), [uri]);
  if (!view) return null;
  const sandbox = { url: view.url, style: { width: "100%", height: 600, border: 0 } };
  return (
    <MCPAppRenderer part={part} resource={view.resource} sandbox={sandbox} handlers={handlers} />
  );
}

function Chat() {
  const { messages, sendMessage } = useChat();
  const apps = messages
    .flatMap(({ parts }) => parts)
    .filter((part) => isToolUIPart(part) && part.toolMetadata?.app);
  return (
    <form action={(form) => void sendMessage({ text: form.get("text") })}>
      {apps.map((part) => (
        <App key={part.toolCallId} part={part} />
      ))}
      <input name="text" aria-label="Message" />
      <button type="submit">Send</button>
    </form>
  );
}

createRoot(document.querySelector("main")).render(<Chat />);
