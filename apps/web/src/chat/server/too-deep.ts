/** Far above real data, and far below the depth at which `JSON.stringify` overflows the stack. */
export const MAX_DEPTH = 256;

export function isTooDeep(value: unknown, room = MAX_DEPTH): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (room === 0) return true;
  const children = Array.isArray(value) ? value : Object.values(value);
  return children.some((child) => isTooDeep(child, room - 1));
}
