import { launch } from "./launch.ts";
import { Origin } from "./origin.ts";

await launch({
  entry: (name) => `dist/${name}.js`,
  start: (module, args, env) => new Origin(module, args, env),
});
