import { hash } from "node:crypto";
import { type Prompt, specTypeSchemas } from "@modelcontextprotocol/client";
import type { ListKind } from "../servers.ts";
import { listAll } from "./list-all.ts";
import type { Session } from "./session.ts";
import { canGoBare, qualifiedName } from "./tools/model-name.ts";
import { type OfferedTool, readTools, withoutNulls } from "./tools/read-tools.ts";

/** Of these bare names, returns those that no other server had first. */
export type ClaimNames = (tools: string[]) => Promise<Set<string>>;

const digest = (items: unknown[]): string => hash("sha256", JSON.stringify(items));

function readPrompt(item: unknown): Prompt[] {
  const parsed = specTypeSchemas.Prompt["~standard"].validate(withoutNulls(item));
  return parsed.issues ? [] : [parsed.value];
}

/** What a server offered when it was last asked. It outlasts sessions. */
export class Offer {
  tools: OfferedTool[] = [];
  faults: string[] = [];
  prompts: Prompt[] = [];
  instructions: string | undefined;
  protocol: string | undefined;
  readonly #server: string;
  readonly #claimNames: ClaimNames;
  readonly #digests = { tools: digest([]), prompts: digest([]) };

  constructor(server: string, claimNames: ClaimNames) {
    this.#server = server;
    this.#claimNames = claimNames;
  }

  /** Returns the lists that have changed. The others keep their objects and compiled schemas. */
  async read(session: Session, signal: AbortSignal): Promise<ListKind[]> {
    const [tools, prompts] = await Promise.all([
      listAll(session, "tools", signal),
      listAll(session, "prompts", signal).catch(() => this.prompts),
    ]);
    const digests = { tools: digest(tools), prompts: digest(prompts) };
    const changed = (["tools", "prompts"] as const).filter(
      (kind) => digests[kind] !== this.#digests[kind],
    );
    if (changed.includes("tools")) await this.#takeTools(tools);
    if (changed.includes("prompts")) this.prompts = prompts.flatMap(readPrompt);
    Object.assign(this.#digests, digests);
    this.instructions = session.client.getInstructions();
    this.protocol = session.client.getNegotiatedProtocolVersion();
    return changed;
  }

  async #takeTools(items: unknown[]): Promise<void> {
    const { tools, faults } = readTools(this.#server, items);
    const seenByModel = tools.filter((tool) => tool.forModel).map((tool) => tool.definition.name);
    const bare = await this.#claimNames(seenByModel.filter(canGoBare));
    this.faults = faults;
    this.tools = tools.map((tool) => {
      const { name } = tool.definition;
      return { ...tool, modelName: bare.has(name) ? name : qualifiedName(this.#server, name) };
    });
  }
}
