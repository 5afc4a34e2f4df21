import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { createValueFormat, type FormatValue } from "../../data/index.ts";
import { type Messages, messagesFor } from "./messages.ts";

const DAY = 86_400;

/** Words, numbers and times in the host's locale. Times are in Unix seconds. */
export interface Text extends Messages {
  language: string;
  timeZone?: string;
  value: FormatValue;
  /** The time of day, with the date unless that is today. */
  time(seconds: number): string;
  period(from: number, to: number): string;
  /** A label for an axis whose ticks are `spacing` seconds apart. */
  tick(seconds: number, spacing: number): string;
}

/** A host's locale or time zone that this browser does not know gives way to the browser's. */
function orBrowsers<Value>(value: Value, probe: (value: Value) => unknown): Value | undefined {
  try {
    probe(value);
    return value;
  } catch {
    return undefined;
  }
}

export function createText(hostLocale?: string, hostTimeZone?: string): Text {
  const locale = orBrowsers(hostLocale, Intl.getCanonicalLocales) ?? navigator.language;
  const timeZone = orBrowsers(hostTimeZone, (timeZone) =>
    Intl.DateTimeFormat(locale, { timeZone }),
  );
  const format = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
    new Intl.DateTimeFormat(locale, { timeZone, hourCycle: "h23", ...options });

  const day = { month: "short", day: "numeric" } as const;
  const minute = { hour: "numeric", minute: "2-digit" } as const;
  const second = { ...minute, second: "2-digit" } as const;
  const [days, minutes, seconds] = [format(day), format(minute), format(second)];
  const dated = format({ ...day, ...second });
  const formatFor = (time: number): Intl.DateTimeFormat =>
    days.format(time * 1000) === days.format() ? seconds : dated;

  const { language, messages } = messagesFor(locale);
  return {
    ...messages,
    language,
    timeZone,
    value: createValueFormat(locale),
    time: (time) => formatFor(time).format(time * 1000),
    period: (from, to) => formatFor(from).formatRange(from * 1000, to * 1000),
    tick: (time, spacing) =>
      (spacing >= DAY ? days : spacing >= 60 ? minutes : seconds).format(time * 1000),
  };
}

export const TextContext = createContext<Text | undefined>(undefined);

export function useText(): Text {
  const text = useContext(TextContext);
  if (!text) throw new Error("useText needs a TextContext above it.");
  return text;
}
