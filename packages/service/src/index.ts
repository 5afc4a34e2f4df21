export { type Addresses, addressSettings, isLoopback, resolveAddresses } from "./addresses.ts";
export { listen } from "./listen.ts";
export { createLogger, type Logger, logSettings } from "./logger.ts";
export { NODE_FLAGS } from "./node-flags.ts";
export { httpUrl, readSettings, withEnvFile } from "./read-settings.ts";
export { runService } from "./run-service.ts";
export { StartError } from "./start-error.ts";
