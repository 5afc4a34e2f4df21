export type { ToolRun } from "./call-feed.ts";
export { type Download, fileContents } from "./downloads.ts";
export { HeightFollower, MAX_INLINE_HEIGHT } from "./height-follower.ts";
export { HostedView } from "./hosted-view.ts";
export { ProxyFrame } from "./proxy-frame.ts";
export {
  RELAYED_METHODS,
  type RelayedMethod,
  type RelayOptions,
  type ViewEvent,
  type ViewHost,
} from "./view-host.ts";
export { REFUSED } from "./view-transport.ts";
