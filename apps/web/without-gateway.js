// What the browser gets in place of `@ai-sdk/gateway`. `ai` imports that for its default provider,
// which only a server calls, and the bundler cannot shake it out: 30 kB of the page's first load.
export const gateway = undefined;
export const createGateway = undefined;
export const GatewayError = undefined;
export const GatewayAuthenticationError = undefined;
