import { locale, t } from "./messages";

export const numberFormat = (options: Intl.NumberFormatOptions = {}) =>
  inLocale<number>((tag) => new Intl.NumberFormat(tag, options));
const dateFormat = (options: Intl.DateTimeFormatOptions) =>
  inLocale<number | Date>((tag) => new Intl.DateTimeFormat(tag, options));

/** A format that follows the language. Making one is slow, so each is kept. */
function inLocale<T>(make: (tag: string) => { format: (value: T) => string }) {
  const made: Record<string, ReturnType<typeof make>> = {};
  return {
    format(value: T) {
      const tag = locale();
      made[tag] ??= make(tag);
      return made[tag].format(value);
    },
  };
}

const whole = numberFormat();
const compact = numberFormat({ notation: "compact" });
const percent = numberFormat({ style: "percent", maximumFractionDigits: 1 });
const day = dateFormat({ dateStyle: "medium" });
const dayInUtc = dateFormat({ dateStyle: "medium", timeZone: "UTC" });
const moment = dateFormat({ dateStyle: "medium", timeStyle: "short" });

export const joinItems = (items: string[]) => items.join(t("between-items"));
export const joinSentences = (sentences: (string | false | null)[]) =>
  sentences.filter(Boolean).join(t("between-sentences"));

export const formatCount = (count: number) => whole.format(count);
export const formatCompact = (count: number) => compact.format(count);
export const formatRate = (rate: number) => percent.format(rate);

/** A file's time can be anything, and `Intl` throws on a date out of range. */
export function formatDay(secondsSince1970: number): string {
  const date = new Date(secondsSince1970 * 1000);
  return Number.isNaN(date.getTime()) ? t("date-unknown") : day.format(date);
}

export const formatMoment = (secondsSince1970: number) => moment.format(secondsSince1970 * 1000);

export function formatSize(bytes: number): string {
  if (bytes < 1024) return t("size-bytes", { size: bytes });
  if (bytes < 1024 ** 2) return t("size-kib", { size: bytes / 1024 });
  return t("size-mib", { size: bytes / 1024 ** 2 });
}

/** Writes the home folder as `~`, in a path or in a sentence that names some. */
export function shortPath(text: string, home: string | null): string {
  const base = home?.replace(/[/\\]+$/, "");
  if (!base) return text;
  const literal = base.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  return text.replace(new RegExp(`(^|\\s)${literal}(?=[/\\\\]|$)`, "g"), "$1~");
}

const ISO_8601 = /^\d{4}-\d\d-\d\d(T[\d:.]+(Z|[+-]\d\d:\d\d)?)?$/;

/** A time that some tool wrote. With no offset it is UTC; what is not ISO 8601 stays as written. */
export function formatWrittenTime(written: string): string {
  const match = ISO_8601.exec(written);
  if (!match) return written;
  const [, time, offset] = match;
  const date = new Date(time && !offset ? `${written}Z` : written);
  if (Number.isNaN(date.getTime())) return written;
  return (time ? moment : dayInUtc).format(date);
}
