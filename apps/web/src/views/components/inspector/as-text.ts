/** A view can post what JSON cannot hold, such as a BigInt. */
export function asText(value: unknown, indent?: number): string {
  if (typeof value === "string") return value;
  const plain = (_: string, part: unknown): unknown =>
    typeof part === "bigint" ? `${part}n` : part;
  return JSON.stringify(value, plain, indent) ?? "undefined";
}

export const milliseconds = (ms: number): string => `${ms.toFixed(ms < 100 ? 1 : 0)} ms`;
