import { z } from "zod";
import { parseParams } from "../../live/method.ts";
import { PASSWORD_LENGTH } from "../password-length.ts";
import { isProblem } from "../problems.ts";
import { refusal } from "./refusal.ts";

/** NFKC, because a Japanese keyboard types ＠ as readily as @. */
export const emailField = z
  .string("badEmail")
  .normalize("NFKC")
  .trim()
  .toLowerCase()
  .pipe(z.email("badEmail").max(254, "badEmail"));

export const nameField = z
  .string("badName")
  .trim()
  .regex(/^\P{Cc}{1,100}$/u, "badName");

export const newPasswordField = z
  .string("badPassword")
  .min(PASSWORD_LENGTH.min, "badPassword")
  .max(PASSWORD_LENGTH.max, "badPassword");

/** Like `parseParams`, but a fault in one of the fields above is one that the page can translate. */
export function parseFields<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const problem = schema.safeParse(input).error?.issues[0]?.message;
  if (isProblem(problem)) throw refusal("invalid", problem);
  return parseParams(schema, input);
}
