import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";

const SERVICE_ADDRESS =
  /(?<=^|\/\/|[@"])(web|sandbox|mcp-server|postgres|valkey|prometheus)(?=:\d)/g;
const ABSOLUTE_PATH = /(?<=^|[\s=])\/([\w.-]+)/g;

/** Lays out a container's files under `root`, and says how its paths and addresses read here. */
export function layOutContainer({ root, volumes, mounts, imageRoot, ports, user }) {
  fs.rmSync(root, { recursive: true, force: true });
  fs.mkdirSync(root, { recursive: true });
  const inImage = imageRoot ? fs.readdirSync(imageRoot) : [];
  const tops = [...inImage, ...mounts.map(({ target }) => target.split("/")[1])];
  const translate = (text: string) =>
    text
      .replace(SERVICE_ADDRESS, "127.0.0.1")
      .replace(/(?<=^|[:= ])\d{2,4}\b/g, (port) => String(ports[port] ?? port))
      .replace(ABSOLUTE_PATH, (path, top) => (tops.includes(top) ? root + path : path));

  for (const { type, source, target, read_only } of mounts) {
    const link = join(root, target);
    fs.mkdirSync(dirname(link), { recursive: true });
    if (type === "volume") {
      const volume = join(volumes, source);
      fs.mkdirSync(volume, { recursive: true });
      if (user && !read_only) fs.chownSync(volume, user.uid, user.gid);
      fs.symlinkSync(volume, link);
    } else if (basename(source) === "prometheus.yml") {
      // Prometheus takes no addresses from its environment.
      fs.writeFileSync(link, translate(fs.readFileSync(source, "utf8")));
    } else fs.symlinkSync(source, link);
  }
  for (const top of inImage) {
    if (!fs.existsSync(join(root, top))) fs.symlinkSync(join(imageRoot, top), join(root, top));
  }
  return { root, translate };
}
