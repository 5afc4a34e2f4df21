// Runs the module named by the first argument, and tells the parent each source file that it loads.
import { registerHooks } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";

const NOT_SOURCE = /\/(node_modules|\.next)\//;

registerHooks({
  resolve(specifier, context, nextResolve) {
    const resolved = nextResolve(specifier, context);
    if (resolved.url.startsWith("file:") && !NOT_SOURCE.test(resolved.url) && process.connected) {
      process.send?.({ imported: fileURLToPath(resolved.url) });
    }
    return resolved;
  },
});

const [module = ""] = process.argv.splice(2, 1);
await import(pathToFileURL(module).href);
