import "./check-node.js";

// turbo and Next report their use unless told not to.
Object.assign(process.env, { TURBO_TELEMETRY_DISABLED: "1", NEXT_TELEMETRY_DISABLED: "1" });
await import("turbo/bin/turbo");
