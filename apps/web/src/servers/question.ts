import type { ElicitRequest } from "@modelcontextprotocol/client";
import { z } from "zod";

export type Elicitation = ElicitRequest["params"];

/** Something a call needs from the user before it can go on. */
export type Question = { id: string; server: string } & (
  | { kind: "approval"; tool: string; input: Record<string, unknown>; offerAlways: boolean }
  | { kind: "elicitation"; request: Elicitation }
);

export const approvalAnswer = z.enum(["allow", "always", "deny"]);

export const elicitationAnswer = z.object({
  action: z.enum(["accept", "decline", "cancel"]),
  content: z
    .record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]))
    .optional(),
});
export type ElicitationAnswer = z.infer<typeof elicitationAnswer>;
