const MAX_DEPTH = 200;
/** What one value adds to JSON besides its text, and to the work of writing it. */
const VALUE_WEIGHT = 8;

/**
 * About how long `value` would be as JSON, or Infinity once past `limit`. A posted message keeps
 * its shared references and holes, so a few bytes can stand for more JSON than a tab could write.
 */
export function weigh(value: unknown, limit: number): number {
  let weight = 0;

  function fits(part: unknown, depth: number): boolean {
    weight += VALUE_WEIGHT;
    if (typeof part === "string" || part instanceof String) weight += part.length;
    else if (ArrayBuffer.isView(part)) weight += part.byteLength * VALUE_WEIGHT;
    else if (typeof part === "object" && part !== null) {
      if (depth === MAX_DEPTH) return false;
      const isList = Array.isArray(part);
      for (const member of isList ? part : Object.values(part)) {
        if (!fits(member, depth + 1)) return false;
      }
      if (!isList) for (const key of Object.keys(part)) weight += key.length;
    }
    return weight <= limit;
  }

  return fits(value, 0) ? weight : Number.POSITIVE_INFINITY;
}
