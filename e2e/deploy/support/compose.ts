// Runs docker-compose.yml with no engine: each service is a process on loopback, with the command,
// variables, mounts and health check that compose gives it. Networks and capabilities are not applied.
import { execFile, execFileSync } from "node:child_process";
import { readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { findProgram, ROOT } from "../../support/find-program.ts";
import { freePort } from "../../support/free-port.ts";
import { Program } from "../../support/program.ts";
import { shellEnv } from "./checkout.ts";
import { layOutContainer } from "./container.ts";
import type { Image } from "./dockerfile.ts";
import { stockImages } from "./stock-images.ts";

const PATH = [
  dirname(process.execPath),
  dirname(realpathSync(findProgram("initdb"))),
  join(ROOT, ".tools/services/bin"),
  process.env.PATH,
].join(delimiter);
const NOBODY = { uid: 65534, gid: 65534 };

/** The file as compose reads it in `project`, once `.env` there holds these variables. */
export function composeConfig(project: string, dotEnv: Record<string, string> = {}) {
  const lines = Object.entries(dotEnv).map(([name, value]) => `${name}=${value}\n`);
  if (lines.length > 0) writeFileSync(join(project, ".env"), lines.join(""));
  else rmSync(join(project, ".env"), { force: true });
  const options = { cwd: project, env: shellEnv, encoding: "utf8" } as const;
  const json = execFileSync(findProgram("docker-compose"), ["config", "--format=json"], options);
  return JSON.parse(json.replaceAll("$$", "$"));
}

export class Compose {
  programs: Record<string, Program> = {};
  /** From a container's port to the one that stands for it here. */
  ports: Record<string, number> = {};
  #dir: string;
  #images: Record<string, Image>;

  constructor(dir: string, images: Record<string, Image> = {}) {
    this.#dir = dir;
    this.#images = images;
  }

  volume(name: string, ...path: string[]) {
    return join(this.#dir, "volumes", name, ...path);
  }

  /** Starts each named service that is not running, once those that it depends on are healthy. */
  async up({ services }, names = Object.keys(services)) {
    for (const port of [80, 5432, 6379, 9090, 3002]) this.ports[port] ??= await freePort();
    for (const { target, published } of [...services.web.ports, ...services.sandbox.ports]) {
      this.ports[target] = Number(published);
    }
    const started = {};
    const start = (name: string) => {
      const needs = Object.keys(services[name].depends_on ?? {});
      started[name] ??= Promise.all(needs.map(start)).then(() => this.#start(name, services[name]));
      return started[name];
    };
    const results = await Promise.allSettled(names.map(start));
    for (const result of results) if (result.status === "rejected") throw result.reason;
  }

  async down(names = Object.keys(this.programs).reverse()) {
    for (const name of names) {
      await this.programs[name].stop(name === "postgres" ? "SIGINT" : "SIGTERM");
      delete this.programs[name];
    }
  }

  async #start(name: string, service) {
    if (this.programs[name]) return;
    const image = service.build
      ? this.#images[service.build.target]
      : stockImages[service.image.split(":")[0]];
    const user = (service.user ?? image.user) && process.getuid() === 0 ? NOBODY : undefined;
    const { root, translate } = layOutContainer({
      root: join(this.#dir, "containers", name),
      volumes: join(this.#dir, "volumes"),
      mounts: service.volumes ?? [],
      imageRoot: image.root,
      ports: this.ports,
      user,
    });

    const variables = Object.entries({ ...image.env, ...service.environment });
    const given = variables.filter(([, value]) => value !== null);
    const cwd = join(root, service.working_dir ?? image.workdir ?? "/");
    const env = {
      ...Object.fromEntries(given.map(([key, value]) => [key, translate(value)])),
      PATH,
      HOME: cwd,
      // Listening on every address, as in a container, is what would turn accounts on.
      BIND_ADDRESS: "127.0.0.1",
      REQUIRE_SIGN_IN: String(image.env?.BIND_ADDRESS === "0.0.0.0"),
    };
    const run = ([program, ...args]: string[]) =>
      promisify(execFile)(program, args, { cwd, env, ...user });
    const words = [image.entrypoint, service.command ?? image.command, image.loopback];
    const command = words.flatMap((part) => part ?? []).map(translate);

    image.setUp?.({ env, cwd, user });
    if (service.restart === "no") {
      await run(command);
      for (const file of ["database-url", "redis-url"].map((url) =>
        this.volume("web-secrets", url),
      )) {
        writeFileSync(file, translate(readFileSync(file, "utf8")));
      }
      return;
    }
    const [kind, ...test] = service.healthcheck?.test ?? ["CMD", ...image.healthcheck];
    const check = (kind === "CMD" ? test : ["sh", "-c", ...test]).map(translate);
    const ready = () =>
      run(check).then(
        () => true,
        () => sleep(200, false),
      );
    this.programs[name] = await new Program({ command, cwd, env, user, ready }).start();
  }
}
