import { z } from "zod";
import { DEFAULT_TIMEOUT_SECONDS } from "../limits.ts";

export const serverName = z
  .string()
  .regex(/^[^\p{Cc}]{1,64}$/u, "A name has 1 to 64 characters, on one line.");

export const serverUrl = z
  .url({ protocol: /^https?$/, error: "must start with http:// or https://", abort: true })
  .refine((url) => {
    const { username, password } = new URL(url);
    return !username && !password;
  }, "must not hold a user name or password; send them in a header");

/** People write ports and switches without quotes. */
const scalar = z.union([z.string(), z.number(), z.boolean()], "must be text").transform(String);

const oauthSchema = z.object({
  clientId: z.string().optional().describe("A client that you registered beforehand."),
  clientSecret: z.string().optional(),
  issuer: z.string().optional().describe("The only sign-in service that may be sent the secret."),
  clientMetadataUrl: z
    .string()
    .optional()
    .describe("An https address at which you publish this host's client metadata document."),
  scope: z.string().optional().describe("Scopes to ask for, separated by spaces."),
  grant: z
    .enum(["authorization_code", "client_credentials"])
    .optional()
    .describe("With client_credentials the host signs in as itself, for every user."),
  privateKey: z.string().optional().describe("A PKCS #8 key, in place of clientSecret."),
  algorithm: z.string().optional().describe("The algorithm of privateKey. Default: RS256."),
});
export type OAuthOptions = z.infer<typeof oauthSchema>;

/** Keys that only other hosts know are ignored. mcp.schema.json is generated from this. */
export const entrySchema = z.object(
  {
    type: z
      .enum(["stdio", "http", "streamable-http", "streamableHttp", "sse"])
      .optional()
      .describe("Optional: it follows from command or url, and legacy SSE is detected."),
    url: z.string().optional().describe("The address of an HTTP server."),
    headers: z.record(z.string(), scalar).default({}).describe("Sent with every request to url."),
    oauth: oauthSchema.optional().describe("Only for servers where signing in needs settings."),
    auth: z
      .object({
        CLIENT_ID: z.string().optional(),
        CLIENT_SECRET: z.string().optional(),
        scopes: z.array(z.string()).optional(),
      })
      .optional()
      .describe("Cursor's spelling of oauth."),
    command: z.string().optional().describe("A program that speaks MCP on stdin and stdout."),
    args: z.array(scalar).default([]),
    env: z
      .record(z.string(), scalar.nullable())
      .default({})
      .describe("The program's variables, beyond a few basic ones such as PATH and HOME."),
    envFile: z.string().optional().describe("A .env file with more variables for the program."),
    cwd: z.string().optional().describe("Default: the folder that this file is for."),
    trust: z.boolean().optional().describe("Run this server's tools without asking first."),
    disabled: z.boolean().optional().describe("Keep the entry, but do not connect."),
    strictCsp: z
      .boolean()
      .default(false)
      .describe("Deny this server's apps eval, WebAssembly and blob: addresses."),
    timeoutSeconds: z
      .number()
      .positive()
      .max(86_400)
      .default(DEFAULT_TIMEOUT_SECONDS)
      .describe("How long a call may go without a result or progress."),
  },
  'must be an object with "url" or "command"',
);
export type WrittenEntry = z.infer<typeof entrySchema>;
