import type { Series, Status } from "../../data/index.ts";

/** Mid-tones, which stand out on light and dark backgrounds alike. */
const PALETTE = `#3b82f6 #10a37f #a855f7 #e08a00 #ec4899 #0ea5c4 #7ba312 #f0643c #6d6af5 #8b93a1
  #7fb0fb #58cfae #c996f9 #d9b23a #f490c1 #5ccbe2 #a3c44c #b5703a #a19ff8 #5f7d8c`.split(/\s+/);

const TONES: Record<Status, string> = { ok: "#10a37f", warning: "#e08a00", critical: "#ef4444" };

export const toneColor = (status: Status): string => TONES[status];

/** Colours go by name, so a series keeps its own when a refresh ranks it differently. */
export function seriesColors(series: Series[]): string[] {
  const names = series.map(({ name }) => name).sort();
  return series.map(({ name, tone }) =>
    tone ? TONES[tone] : (PALETTE[names.indexOf(name) % PALETTE.length] ?? ""),
  );
}
