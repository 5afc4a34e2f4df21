import { hash } from "node:crypto";

const HASH_LENGTH = 10;
const STEM_LENGTH = 64 - HASH_LENGTH - 1;
const LOOKS_QUALIFIED = new RegExp(`_[0-9a-f]{${HASH_LENGTH}}$`);

/** Whether models accept the name as it is, and it cannot be taken for a qualified one. */
export const canGoBare = (tool: string): boolean =>
  /^[\w-]{1,64}$/.test(tool) && !LOOKS_QUALIFIED.test(tool);

/** Depends on nothing but the two names, so it is the same in every turn and on every replica. */
export function qualifiedName(server: string, tool: string): string {
  const stem = `${server.slice(0, 20)}_${tool}`.replace(/[^\w-]/g, "_").slice(0, STEM_LENGTH);
  return `${stem}_${hash("sha256", JSON.stringify([server, tool])).slice(0, HASH_LENGTH)}`;
}
