import { homedir } from "node:os";
import { basename, dirname, sep } from "node:path";
import type { Env } from "./server-config.ts";

const REFERENCE = /\$\{([^${}]*)\}/g;
const VARIABLE = /^(?:env:)?([A-Za-z_]\w*)(?::-(.*))?$/s;

/** Editors keep the file in a folder of their own, one below the workspace that it is about. */
export const workspaceOf = (configFolder: string): string =>
  [".vscode", ".cursor"].includes(basename(configFolder)) ? dirname(configFolder) : configFolder;

/** Fills in the references of one entry, and remembers which values came from the environment. */
export class Variables {
  readonly used: string[] = [];
  readonly #env: Env;
  readonly #builtIn: Map<string, string>;

  constructor(env: Env, workspace: string) {
    this.#env = env;
    this.#builtIn = new Map([
      ["workspaceFolder", workspace],
      ["workspaceFolderBasename", basename(workspace)],
      ["userHome", homedir()],
      ["pathSeparator", sep],
      ["/", sep],
    ]);
  }

  readonly expand = (text: string): string =>
    text.replace(REFERENCE, (whole, inner: string) => {
      if (inner.startsWith("input:")) {
        throw new Error(`${whole} is a prompt of VS Code. Use \${NAME}, and set NAME in .env.`);
      }
      const [, name, fallback] = VARIABLE.exec(inner) ?? [];
      return this.#builtIn.get(inner) ?? (name ? this.#lookUp(name, fallback) : whole);
    });

  #lookUp(name: string, fallback: string | undefined): string {
    const value = Object.hasOwn(this.#env, name) ? this.#env[name] : undefined;
    if (!value && fallback !== undefined) return fallback;
    if (value === undefined) {
      throw new Error(`The variable ${name} is not set. Set it in .env, then restart Casement.`);
    }
    this.used.push(value);
    return value;
  }
}
