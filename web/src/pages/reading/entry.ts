import { type Fields, withScheme } from "../../ui";
import type { Entry, Field, Part } from "./parts";

export function entriesOf(resume: Entry, part: Part): Entry[] {
  const basics = (resume.basics ?? {}) as Entry;
  if (part.key === "basics") return [basics];
  return ((part.key === "profiles" ? basics : resume)[part.key] ?? []) as Entry[];
}

function valueAt(entry: Entry, key: string): unknown {
  return key.split(".").reduce<unknown>((value, step) => (value as Entry)?.[step], entry);
}

export function itemsOf(entry: Entry, field: Field): string[] {
  return (valueAt(entry, field.key) ?? []) as string[];
}

export function textOf(entry: Entry, field: Field): string {
  const value = valueAt(entry, field.key) ?? "";
  return Array.isArray(value) ? value.join(field.kind === "lines" ? "\n" : ", ") : String(value);
}

export function titleOf(entry: Entry, part: Part): string {
  return part.fields.map((field) => textOf(entry, field)).find(Boolean) ?? part.one;
}

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

const ONGOING = /^(present|now|current|ongoing|(till|to) (date|now))$/i;
// A day comes first only where it cannot be the month: 05/06/2026 is not guessed at.
const DAY = /^(\d\d?(st|nd|rd|th)?[ .,/-]+(?=[a-z]{3})|(1[3-9]|[23]\d)[./-](?=\d\d?[./-]))/i;

/** "Aug 2024", "15/8/2024" and "Aug '24" become "2024-08". Anything else is left to be refused. */
function isoDate(text: string): string {
  const whole = text.replace(DAY, "").replace(/^([a-z]+) ?['’-](\d\d)$/i, "$1 20$2");
  const [, month = "", year] = /^([a-z]{3,9}|\d\d?)[ .,/-]+(\d{4})$/i.exec(whole) ?? [];
  const number = Number(month) || MONTHS.indexOf(month.slice(0, 3).toLowerCase()) + 1;
  return year && number ? `${year}-${String(number).padStart(2, "0")}` : text;
}

function parse(text: string, field: Field): string | string[] {
  if (field.key === "endDate" && ONGOING.test(text.trim())) return "";
  if (field.kind === "date") return isoDate(text.trim());
  if (field.key === "url") return withScheme(text);
  if (field.kind !== "lines" && field.kind !== "commas") return text.trim();
  // The commas in "AWS (EC2, S3)" do not divide.
  const items = text.split(field.kind === "lines" ? "\n" : /,(?![^(]*\))/);
  return items.map((item) => item.trim()).filter(Boolean);
}

/** Fields that were not touched keep their exact value. */
export function withForm(entry: Entry, part: Part, typed: Fields): Entry {
  const edited = structuredClone(entry);
  for (const field of part.fields) {
    const text = typed(field.key).replaceAll("\r\n", "\n");
    if (text === textOf(entry, field)) continue;
    const [outer = "", inner] = field.key.split(".");
    const value = parse(field.tidy?.(text) ?? text, field);
    edited[outer] = inner ? { ...(edited[outer] as Entry), [inner]: value } : value;
  }
  return edited;
}

const MONTH = new Intl.DateTimeFormat("en", { month: "short", year: "numeric" });

function month(iso: unknown): string {
  const text = String(iso ?? "");
  return text.length > 4 ? MONTH.format(new Date(`${text.slice(0, 7)}-15`)) : text;
}

const HAS_YEAR = /(19|20)(\d\d|xx)|['’‘]\d\d|[a-z][ -]\d\d\b(?![ -]?[dwmy])/i;

/** As the export prints them: words with a year stand for the dates, and others qualify them. */
export function datesOf(entry: Entry): string {
  const [start, end] = [month(entry.startDate), month(entry.endDate)];
  const dates =
    start && start !== end
      ? `${start} – ${end || "present"}`
      : end || month(entry.date ?? entry.releaseDate);
  const words = String(entry.dateText ?? "");
  if (!words) return dates;
  return HAS_YEAR.test(words) || !dates ? words : `${dates} (${words.replace(/^\(|\)$/g, "")})`;
}
