import { parseArgs } from "node:util";
import { httpUrl, StartError } from "@casement/service";
import manifest from "../../package.json" with { type: "json" };

const HELP = `${manifest.description}

Usage: casement [--server URL]...
       casement copy-store

  --server URL   Add the MCP server at URL, for this run only. May be repeated.
  -h, --help     Show this text.
  -v, --version  Show the version.
  copy-store     Copy the SQLite store in DATA_DIR into the database at DATABASE_URL.

Casement reads .env and mcp.json in the current folder, and keeps its data in ./data.

  OPENAI_API_KEY, OPENAI_BASE_URL, OPENAI_MODEL  The model. Apps open without one.
  WEB_PORT, SANDBOX_PORT, MCP_PORT               3000, 3001 and 3002 by default.
  DATA_DIR                                       Another folder for the data.

The manual lists every setting: docs/settings.md in this package.`;

const OPTIONS = {
  server: { type: "string", multiple: true },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

export type Command =
  { name: "print"; text: string } | { name: "copy-store" } | { name: "start"; servers: string[] };

const misuse = (fault: string): StartError => new StartError(`${fault}. See casement --help.`);

function split(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    // Node's first sentence names the fault. The rest is advice for other kinds of command.
    throw misuse((error as Error).message.replace(/\.\s.*/s, ""));
  }
}

export function parseCommand(args: string[]): Command {
  // npm needs `--` before a script's options, and pnpm passes it on.
  const { values, positionals } = split(args.filter((arg) => arg !== "--"));
  if (values.help) return { name: "print", text: HELP };
  if (values.version) return { name: "print", text: manifest.version };

  const { server: servers = [] } = values;
  if (positionals.join(" ") === "copy-store") {
    if (servers.length > 0) throw misuse("copy-store takes no --server");
    return { name: "copy-store" };
  }
  if (positionals.some((word) => httpUrl.safeParse(word).success)) {
    throw misuse("Put --server before each address");
  }
  if (positionals.length > 0) throw misuse(`Unknown command '${positionals.join(" ")}'`);
  if (!servers.every((url) => httpUrl.safeParse(url).success)) {
    throw misuse("--server takes a whole address, such as http://localhost:8000/mcp");
  }
  return { name: "start", servers };
}
