import type { App, AppEventMap } from "@modelcontextprotocol/ext-apps";
import { type Dashboard, dashboardSchema, type Subject } from "../../data/index.ts";
import { type ChoiceStore, choiceStore, type Target, targetSchema } from "./choices.ts";

type ToolResult = AppEventMap["toolresult"];

export interface SessionState {
  /** The last good data. */
  dashboard?: Dashboard;
  /** The request in flight. */
  pending?: Target;
  /** Why the latest request brought no data. */
  error?: string;
  cancelled?: boolean;
  live: boolean;
}

function dashboardOf(result: ToolResult): Dashboard {
  const dashboard = dashboardSchema.safeParse(result.structuredContent).data;
  if (dashboard && !result.isError) return dashboard;
  const texts = result.content.flatMap((block) => (block.type === "text" ? [block.text] : []));
  throw new Error(texts.join("\n"));
}

const targetOf = ({ subject, range }: Target): Target => ({ subject, range });

/** The view's data: first the tool call's result, then whatever the user asks for. */
export class Session {
  state: SessionState = { live: false };
  readonly #app: App;
  readonly #onChange: () => void;
  #input: Target = { subject: { topic: "usage" } };
  #choices?: ChoiceStore;

  /** Create this before connecting the app, or the first notifications are lost. */
  constructor(app: App, onChange: () => void) {
    this.#app = app;
    this.#onChange = onChange;
    app.addEventListener("toolinput", ({ arguments: input = {} }) => {
      this.#input = targetSchema.safeParse({ ...input, subject: input }).data ?? this.#input;
    });
    app.addEventListener("toolresult", (result) => this.#begin(result));
    app.addEventListener("toolcancelled", () => this.#update({ cancelled: true }));
  }

  /** The model's own query, where that is what the view was opened for. */
  get query(): Extract<Subject, { query: string }> | undefined {
    return "query" in this.#input.subject ? this.#input.subject : undefined;
  }

  /** Asks for the same data again, or for another subject or range. The latest request wins. */
  async load(change: Partial<Target> = {}): Promise<void> {
    const { pending: previous, dashboard: shown } = this.state;
    const pending = { ...targetOf(previous ?? shown ?? this.#input), ...change };
    const { subject, range } = pending;
    const name = "query" in subject ? "chartQuery" : "refreshDashboardData";
    this.#update({ pending });

    const outcome: Partial<SessionState> = await this.#app
      .callServerTool({ name, arguments: { ...subject, range } })
      .then((result) => ({ dashboard: dashboardOf(result), error: undefined }))
      .catch((error: Error) => ({ error: error.message }));
    if (this.state.pending !== pending) return;
    this.#update({ ...outcome, pending: undefined, cancelled: false });
    if (outcome.dashboard && !isSame(outcome.dashboard, shown)) this.#save();
  }

  setLive(live: boolean): void {
    this.#update({ live });
    this.#save();
  }

  /** A reload replays the original result, so choices made since then are applied over it. */
  #begin(result: ToolResult): void {
    try {
      this.#update({ dashboard: dashboardOf(result), error: undefined, pending: undefined });
    } catch (error) {
      this.#update({ error: (error as Error).message });
    }
    const { dashboard } = this.state;
    if (dashboard) this.#input = targetOf(dashboard);
    const call = [dashboard?.updatedAt, this.#app.getHostContext()?.toolInfo?.id, this.#input];
    this.#choices = choiceStore(this.#app, `casement-dashboard:${JSON.stringify(call)}`);

    const saved = this.#choices.load();
    if (!saved || !this.#app.getHostCapabilities()?.serverTools) return;
    if (saved.live) this.#update({ live: true });
    if (!isSame(saved, dashboard)) void this.load(targetOf(saved));
  }

  #save(): void {
    const { dashboard, live } = this.state;
    if (dashboard) this.#choices?.save({ ...targetOf(dashboard), live });
  }

  #update(change: Partial<SessionState>): void {
    this.state = { ...this.state, ...change };
    this.#onChange();
  }
}

function isSame(one: Target, other?: Target): boolean {
  return !!other && JSON.stringify(targetOf(one)) === JSON.stringify(targetOf(other));
}
