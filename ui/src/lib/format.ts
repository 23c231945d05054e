import { language } from "./i18n.svelte";

// Both of the catalogues' languages group digits in the same way.
const numbers = new Intl.NumberFormat("en");

export function formatNumber(value: number): string {
  return numbers.format(value);
}

/** Token counts are estimates, and say so. */
export function formatTokens(tokens: number): string {
  return `~${formatNumber(tokens)}`;
}

/** A time is an RFC 3339 string or milliseconds since 1970. */
export function formatTime(time: string | number): string {
  return new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
}

const UNITS: [Intl.RelativeTimeFormatUnit, number][] = [
  ["year", 365 * 86_400],
  ["month", 30 * 86_400],
  ["day", 86_400],
  ["hour", 3_600],
  ["minute", 60],
];

/** Such as "3 days ago". */
export function formatAgo(time: string | number): string {
  const seconds = (new Date(time).getTime() - Date.now()) / 1000;
  const words = new Intl.RelativeTimeFormat(language(), { numeric: "auto" });
  const unit = UNITS.find(([, length]) => Math.abs(seconds) >= length);
  return unit ? words.format(Math.trunc(seconds / unit[1]), unit[0]) : words.format(0, "second");
}
