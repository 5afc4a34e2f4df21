// Carries out a Dockerfile with no engine. A stage is a folder, and this machine stands in for its
// base image. It knows only the instructions that ours uses, and throws on any other.
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, delimiter, join, posix } from "node:path";
import { sh } from "./checkout.ts";

export interface Image {
  root: string;
  workdir: string;
  env: Record<string, string>;
  user?: string;
  command?: string[];
  healthcheck?: string[];
}

/** Whether .dockerignore lets a file into the context. The last pattern that matches decides. */
export function contextFilter(context: string) {
  const patterns = readFileSync(join(context, ".dockerignore"), "utf8").match(/^[^#\s].*/gm);
  const rules = patterns.map((pattern) => {
    const glob = pattern.replace(/^!/, "").replaceAll(".", "\\.");
    const source = glob.replace(/\*\*\/|\*/g, (star) => (star === "*" ? "[^/]*" : "(.*/)?"));
    return { allows: pattern.startsWith("!"), test: new RegExp(`^${source}(/|$)`) };
  });
  return (file: string) => rules.findLast(({ test }) => test.test(file))?.allows ?? true;
}

function copy(from: string, to: string, asFolder: boolean) {
  const target = asFolder && statSync(from).isFile() ? join(to, basename(from)) : to;
  cpSync(from, target, { recursive: true, verbatimSymlinks: true });
}

/** Builds every stage under `dir`, and returns them by name. */
export async function buildImages(project: string, dockerfile: string, dir: string, runEnv = {}) {
  const context = join(dir, "context");
  const files = readdirSync(project, { recursive: true, encoding: "utf8" });
  for (const file of files.filter(contextFilter(project))) {
    if (statSync(join(project, file)).isFile()) cpSync(join(project, file), join(context, file));
  }

  const images: Record<string, Image> = {};
  let image: Image;
  const inside = (path: string) => join(image.root, posix.resolve(image.workdir, path));
  const instructions = {
    FROM(text) {
      const [base, , name] = text.split(" ");
      image = { workdir: "/", env: {}, ...images[base], root: join(dir, name) };
      if (images[base]) copy(images[base].root, image.root, false);
      images[name] = image;
    },
    ENV(text) {
      const added = text.split(" ").map((pair) => pair.split("="));
      image.env = { ...image.env, ...Object.fromEntries(added) };
    },
    WORKDIR(path) {
      image.workdir = path;
      mkdirSync(inside("."), { recursive: true });
    },
    COPY(text) {
      const [, stage, from, to] = /^(?:--from=(\S+) )?(\S+) (\S+)$/.exec(text);
      copy(join(stage ? images[stage].root : context, from), inside(to), to.endsWith("/"));
    },
    RUN(command) {
      const prefix = inside("/usr/local");
      const PATH = join(prefix, "bin") + delimiter + process.env.PATH;
      return sh(command, inside("."), { ...runEnv, ...image.env, PATH, npm_config_prefix: prefix });
    },
    USER: (user) => Object.assign(image, { user }),
    CMD: (text) => Object.assign(image, { command: JSON.parse(text) }),
    HEALTHCHECK: (text) =>
      Object.assign(image, { healthcheck: JSON.parse(text.split(" CMD ")[1]) }),
    EXPOSE() {},
  };

  const source = readFileSync(join(project, dockerfile), "utf8").replace(/\\\n/g, " ");
  for (const [, name, text] of source.matchAll(/^([A-Z]+) +(.*)$/gm)) {
    await instructions[name](text);
  }
  return images;
}
