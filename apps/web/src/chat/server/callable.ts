import type { CallToolResult, Tool } from "@modelcontextprotocol/client";
import type { CallOptions, CatalogTool, Servers } from "../../servers/servers.ts";

/** Anything that a turn can call: a server's tool, a view's tool, or the search for tools. */
export interface Callable {
  server: string;
  definition: Tool;
  modelName: string | null;
  resourceUri: string | null;
  /** Absent when nobody needs asking. */
  approval?: { isNeeded(): Promise<boolean>; remember(): Promise<void> };
  faultIn(input: unknown): string | undefined;
  /** Starts on what can be done before the arguments are known. */
  prepare?(since: number): void;
  run(input: Record<string, unknown>, options: CallOptions): Promise<CallToolResult>;
}

export function serverCallable(servers: Servers, userId: string, tool: CatalogTool): Callable {
  const { server, definition, resourceUri } = tool;
  return {
    server,
    definition,
    resourceUri,
    modelName: tool.forModel ? tool.modelName : null,
    approval: {
      isNeeded: () => servers.needsApproval(userId, tool),
      remember: () => servers.alwaysAllow(userId, tool),
    },
    faultIn: (input) => tool.faultIn(input),
    prepare(since) {
      if (!resourceUri) return;
      // The view joins this read, and reports its failure.
      servers
        .connection(userId, server)
        .then((connection) => connection.readApp(resourceUri, since))
        .catch(() => {});
    },
    async run(input, options) {
      const connection = await servers.connection(userId, server);
      return connection.callTool({ name: definition.name, arguments: input }, options);
    },
  };
}

/** Stands for a name that the model made up, so that the mistake is shown and answered. */
export function unknownCallable(name: string): Callable {
  const modelName = name.replace(/[^\w-]/g, "_").slice(0, 64) || "unnamed";
  const fault = `There is no tool named ${modelName}.`;
  return {
    server: "",
    definition: { name: modelName, inputSchema: { type: "object" } },
    modelName,
    resourceUri: null,
    faultIn: () => fault,
    run: () => Promise.reject(new Error(fault)),
  };
}
