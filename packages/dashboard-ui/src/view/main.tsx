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

function draw(): void {
  render(<Root app={app} session={session} />, document.body);
}

app.addEventListener("hostcontextchanged", draw);
app.onteardown = () => {
  render(null, document.body);
  return {};
};
await app.connect();
draw();
