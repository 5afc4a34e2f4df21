import type { Unit } from "./dashboard.ts";

type Scale = [size: number, suffix: string][];

const BYTES: Scale = ["B", "KiB", "MiB", "GiB", "TiB", "PiB"].map((name, power) => [
  1024 ** power,
  ` ${name}`,
]);

const SECONDS: Scale = [
  [1e-6, " µs"],
  [1e-3, " ms"],
  [1, " s"],
  [60, " min"],
  [3_600, " h"],
  [86_400, " d"],
];

const SCALES: Record<Unit, Scale> = {
  number: [[1, ""]],
  perSecond: [[1, "/s"]],
  percent: [[1, "%"]],
  ratio: [[0.01, "%"]],
  bytes: BYTES,
  bytesPerSecond: BYTES.map(([size, suffix]) => [size, `${suffix}/s`]),
  seconds: SECONDS,
  milliseconds: SECONDS.map(([size, suffix]) => [size * 1000, suffix]),
};

export type FormatValue = (value: number, unit: Unit) => string;

/** Whole numbers stay exact; fractions keep at least three significant digits. */
export function createValueFormat(locale: string): FormatValue {
  const plain = new Intl.NumberFormat(locale, {
    maximumSignificantDigits: 3,
    maximumFractionDigits: 0,
    roundingPriority: "morePrecision",
  });
  return (value, unit) => {
    const scale = SCALES[unit];
    // Zero has no magnitude to choose by, so it keeps the unit it was measured in.
    const magnitude = Math.abs(value) || 1;
    const [size, suffix] = scale.findLast(([size]) => magnitude >= size) ?? scale[0] ?? [1, ""];
    // Adding zero turns -0 into 0.
    const scaled = value / size + 0;
    // Availability is counted in nines, which rounding would turn into 100%.
    if (suffix === "%" && scaled > 99.9 && scaled < 100) {
      return `${scaled.toLocaleString(locale, { maximumFractionDigits: 4 })}%`;
    }
    const isExtreme = scaled !== 0 && (Math.abs(scaled) >= 1e15 || Math.abs(scaled) < 1e-6);
    return (isExtreme ? scaled.toExponential(2) : plain.format(scaled)) + suffix;
  };
}
