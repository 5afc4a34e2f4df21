import {
  App,
  applyDocumentTheme,
  applyHostStyleVariables,
  type McpUiHostContext,
} from "@modelcontextprotocol/ext-apps";
import { z } from "zod";

const rollSchema = z.object({ dice: z.array(z.number()) });
const app = new App({ name: "Dice", version: "1.0.0" });
const output = document.querySelector("output") as HTMLOutputElement;
let dice: number[] = [];

function show(data: unknown): void {
  dice = rollSchema.safeParse(data).data?.dice ?? [];
  output.value = dice.join(" + ") || "No roll";
}

function applyTheme({ theme, styles }: McpUiHostContext = {}): void {
  if (theme) applyDocumentTheme(theme);
  if (styles?.variables) applyHostStyleVariables(styles.variables);
}

async function rollAgain(): Promise<void> {
  const count = dice.length || undefined;
  show((await app.callServerTool({ name: "rollDice", arguments: { count } })).structuredContent);
  // The model never sees a view's own calls, and a reload replays only the first result.
  await app.updateModelContext({ content: [{ type: "text", text: `Now ${output.value}.` }] });
  if (app.getHostCapabilities()?.viewState) await app.setViewState({ dice });
}

document.querySelector("#again")?.addEventListener("click", rollAgain);
document.querySelector("#ask")?.addEventListener("click", () => {
  const text = "How likely was this roll?";
  void app.sendMessage({ role: "user", content: [{ type: "text", text }] });
});

// Handlers come before `connect`, since the result may follow the handshake at once.
app.ontoolresult = (result) => show(app.getHostContext()?.viewState ?? result.structuredContent);
app.ontoolcancelled = () => show(undefined);
app.onhostcontextchanged = applyTheme;
await app.connect();
applyTheme(app.getHostContext());
