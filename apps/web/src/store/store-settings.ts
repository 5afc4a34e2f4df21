import { z } from "zod";

export const storeSettings = z.object({
  DATA_DIR: z.string().default("data"),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must start with postgres://. Leave it unset for SQLite")
    .optional(),
});
