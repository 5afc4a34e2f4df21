import type { IncomingMessage } from "node:http";
import type { PageInfo } from "../live/page-info.ts";

/** Who sent a request, if anyone known did. */
export type Authenticate = (request: IncomingMessage) => Promise<PageInfo["user"] | undefined>;
