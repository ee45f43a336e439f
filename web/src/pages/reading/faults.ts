import { textOf } from "./entry";
import type { Entry, Field, Part } from "./parts";

const LONGEST_LINE = 300;
const DATE = /^[12]\d{3}(-(0[1-9]|1[0-2])(-(0[1-9]|[12]\d|3[01]))?)?$/;
const SHAPES: Record<string, [RegExp, string]> = {
  email: [/^\S+@\S+\.\S+$/, "an address such as asha@example.com"],
  phone: [/(\d\D*){6}/, "a number such as +91 90000 00000"],
  url: [/^https?:\/\/\S+$/i, "an address such as github.com/asha"],
  score: [
    /^(?!(1[1-9]|[2-9]\d)[\d.]* ?c?gpa$)(.*\d|[a-fos][+-]*$|.*(class|division|distinction|grade|hono|merit|pass|pursuing|awaited))/i,
    "a CGPA of at most 10, a percentage such as 78%, or a grade",
  ],
};

function faultInField(field: Field, text: string): string | undefined {
  const [shape, wanted] =
    field.kind === "date"
      ? [DATE, "a year, or a month such as Aug 2024"]
      : (SHAPES[field.key] ?? []);
  if (!field.kind && text.length > LONGEST_LINE) {
    return `${field.label} takes at most ${LONGEST_LINE} characters.`;
  }
  return shape && !shape.test(text) ? `${field.label} must be ${wanted}.` : undefined;
}

/** A slip in what was just typed. What the resume itself says is the student's own affair. */
export function faultIn(before: Entry, after: Entry, part: Part): string | undefined {
  const typed = part.fields.filter(
    (field) => ![textOf(before, field), ""].includes(textOf(after, field)),
  );
  const fault = typed.map((field) => faultInField(field, textOf(after, field))).find(Boolean);
  const [start, end] = [String(after.startDate ?? ""), String(after.endDate ?? "")];
  const isBackwards = end && start.slice(0, end.length) > end.slice(0, start.length);
  return (
    fault ??
    (isBackwards && typed.some(({ kind }) => kind === "date") ? "End is before Start." : undefined)
  );
}
