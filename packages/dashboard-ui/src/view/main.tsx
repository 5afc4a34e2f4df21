import { App, applyDocumentTheme } from "@modelcontextprotocol/ext-apps";
import { render } from "preact";
import { createValueFormat, dashboardSchema, statusOf } from "../data/index.ts";

const app = new App({ name: "Casement dashboard", version: "0.1.0" });
const format = createValueFormat("en");

function show(result: { structuredContent?: unknown }): void {
  const { title, subject, cards } = dashboardSchema.parse(result.structuredContent);
  const refresh = (): Promise<void> =>
    app.callServerTool({ name: "refreshDashboardData", arguments: subject }).then(show);
  render(
    <main>
      <h1>{title}</h1>
      {cards.map(({ label, value, unit, thresholds, showsStatus }) => (
        <fieldset key={label} aria-label={label}>
          {label}{" "}
          <data value={(showsStatus ? statusOf(value, thresholds) : value) ?? ""}>
            {showsStatus ? statusOf(value, thresholds) : value !== null && format(value, unit)}
          </data>
        </fieldset>
      ))}
      <button type="button" onClick={refresh}>
        Refresh
      </button>
    </main>,
    document.body,
  );
}

app.addEventListener("toolresult", show);
await app.connect();
applyDocumentTheme(app.getHostContext()?.theme ?? "light");
