import { launch } from "./launch.ts";
import { WatchedOrigin } from "./watched-origin.ts";

// Next asks the registry for its latest version when a page opens. This address cannot be fetched.
process.env.npm_config_registry = "http-off";

await launch({
  entry: (name) => `src/${name}.ts`,
  webArgs: ["--dev"],
  start: (module, args, env) => new WatchedOrigin(module, args, env),
});
