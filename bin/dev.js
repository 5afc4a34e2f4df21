import "./check-node.js";

await import("./src/dev.ts");
