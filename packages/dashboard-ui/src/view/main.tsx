import { App } from "@modelcontextprotocol/ext-apps";
import { render } from "preact";
import { Root } from "./components/root.tsx";
import { Session } from "./session/session.ts";
import "uplot/dist/uPlot.min.css";
import "./styles/base.css";
import "./styles/toolbar.css";
import "./styles/panels.css";
import "./styles/chart.css";

const app = new App(
  { name: "Casement dashboard", version: "0.1.0" },
  { availableDisplayModes: ["inline", "fullscreen"] },
);
const session = new Session(app, draw);

/** Deferred, because a change may come from an effect, and rendering inside one runs it twice. */
function draw(): void {
  queueMicrotask(() => render(<Root app={app} session={session} />, document.body));
}

app.addEventListener("hostcontextchanged", draw);
// Choices are saved as they are made, so there is nothing left to do but answer.
app.onteardown = () => ({});
await app.connect();
draw();
