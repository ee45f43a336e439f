const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const RELATIVE = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
const UNITS = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3_600],
  ["minute", 60],
] as const;

export function formatDate(iso: string): string {
  // A bare date is that day everywhere, not midnight in UTC.
  return DAY.format(new Date(iso.length === 10 ? `${iso}T00:00` : iso));
}

const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export const formatMoment = (iso: string) => MOMENT.format(new Date(iso));

/** "3 days ago", or "in 2 hours". */
export function timeAgo(iso: string): string {
  const seconds = (new Date(iso).getTime() - Date.now()) / 1000;
  // Nearly a day is "yesterday", not "24 hours ago".
  const unit = UNITS.find(([, length]) => Math.abs(seconds) >= 0.97 * length);
  return unit ? RELATIVE.format(Math.round(seconds / unit[1]), unit[0]) : "just now";
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

export function roleOf({ title, company }: { title?: string | null; company?: string | null }) {
  return [title, company].filter(Boolean).join(" at ") || "A posting";
}
