import type { Schemas } from "../../api/client";

export type ActivityDay = Schemas["ActivityDay"];

function isoDay(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The last `count` days up to today, oldest first, with those that saw no practice filled in. */
export function lastDays(days: ActivityDay[], count: number): ActivityDay[] {
  const known = new Map(days.map((each) => [each.day, each]));
  // A script's attempts are dated in UTC, which may already be tomorrow here.
  const latest = [isoDay(new Date()), days.at(-1)?.day ?? ""].sort()[1];
  return Array.from({ length: count }, (_, place) => {
    const date = new Date(`${latest}T12:00`);
    date.setDate(date.getDate() - (count - 1 - place));
    const day = isoDay(date);
    return known.get(day) ?? { day, attempts: 0, solves: 0, patterns: {} };
  });
}

/** The last `count` weeks, each from its Monday. The present one may be short. */
export function lastWeeks(days: ActivityDay[], count: number): ActivityDay[][] {
  const today = new Date(`${lastDays(days, 1)[0]?.day}T12:00`);
  const all = lastDays(days, (count - 1) * 7 + ((today.getDay() + 6) % 7) + 1);
  return Array.from({ length: count }, (_, week) => all.slice(week * 7, week * 7 + 7));
}

export function shortDate(day: string, parts: Intl.DateTimeFormatOptions = { day: "numeric" }) {
  return new Date(`${day}T12:00`).toLocaleDateString(undefined, { month: "short", ...parts });
}
