import { textOf } from "../reading/entry";
import { BASICS, type Entry, type Field, PARTS, type Part, withoutMarkers } from "../reading/parts";

/** The few fields that a beginner is asked for, each with what differs from the full form's. */
type Asked = Record<string, Partial<Field>>;
export type Ask = { part: Part; fields: Asked; needs: string };
export type Step = { name: string; title: string; help: string; asks: Ask[] };

function ask(key: Part["key"], fields: Asked, needs = Object.keys(fields)[0] ?? ""): Ask {
  return { part: PARTS.find((part) => part.key === key) ?? BASICS, fields, needs };
}

const bullets = { hint: "One to a line. Or leave it empty, and let Stepwell help you build one." };

// "2025-26" is a school year. "2025-08" is a month.
const SCHOOL_YEAR = /^\s*(20)(\d\d) ?[-–/] ?(?:20)?(1[3-9]|[2-9]\d)\s*$/;
const withUnit = (text: string) =>
  text.replace(/^\s*([\d.]+)\s*$/, (_, mark) => (Number(mark) > 10 ? `${mark}%` : `CGPA ${mark}`));
const asItems = (text: string) => withoutMarkers(text).replace(/^[ \t]*(?=\S)/gm, "- ");

export const STEPS: Step[] = [
  {
    name: "You",
    title: "How can an employer reach you?",
    help: "Leave out your photo, age, parents' names and street address.",
    asks: [
      ask("basics", {
        name: { label: "Full name" },
        email: {},
        phone: {},
        "location.city": {},
        url: { label: "GitHub, LinkedIn or portfolio", hint: "One address. Others go under More." },
      }),
    ],
  },
  {
    name: "Education",
    title: "Where do you study?",
    help: "Your college first. Add Class XII and Class X too if campus drives ask for their marks.",
    asks: [
      ask("education", {
        institution: { label: "College or school" },
        studyType: { label: "Degree or class", hint: "Such as B.Tech, or Class XII." },
        area: { label: "Branch or subject" },
        score: { hint: "Leave it empty if you have none yet.", tidy: withUnit },
        startDate: { tidy: (text) => text.replace(SCHOOL_YEAR, "$1$2") },
        endDate: {
          hint: "The year that you will finish, if you are still there.",
          tidy: (text) => text.replace(/\(?expected\)?/i, "").replace(SCHOOL_YEAR, "$1$3"),
        },
      }),
    ],
  },
  {
    name: "Projects",
    title: "What have you made?",
    help: "A lab assignment, a script that saved you time or a model for a science fair all count.",
    asks: [ask("projects", { name: {}, url: {}, keywords: {}, highlights: bullets })],
  },
  {
    name: "Skills",
    title: "What can you work with?",
    help: "List only what you could answer questions on. Give no stars or levels.",
    asks: [
      ask("skills", { name: { hint: "Such as Languages, or Tools." }, keywords: {} }, "keywords"),
    ],
  },
  {
    name: "Roles",
    title: "Have you held a role?",
    help: "An internship, a club post, volunteering or a part-time job. Most first-years skip this.",
    asks: [
      ask("work", {
        position: { label: "Role" },
        name: { label: "Employer or club" },
        startDate: {},
        endDate: {},
        highlights: bullets,
      }),
    ],
  },
  {
    name: "More",
    title: "Is there anything else?",
    help: "A finished course, another profile, or a section of your own such as Achievements.",
    asks: [
      ask("certificates", { name: {}, issuer: {}, date: {} }),
      ask("sections", { title: { hint: "Such as Achievements." }, lines: { tidy: asItems } }),
      ask("profiles", { url: {} }),
      ...PARTS.filter(({ rare }) => rare).map((part) => ask(part.key, {}, part.fields[0]?.key)),
    ],
  },
];

/** With any other field that the entry already has, as one from an upload may. */
export function formOf({ part, fields }: Ask, entry: Entry): Part {
  const asked = Object.entries(fields).flatMap(([key, changes]) =>
    part.fields.filter((field) => field.key === key).map((field) => ({ ...field, ...changes })),
  );
  const others = part.fields.filter((field) => !(field.key in fields) && textOf(entry, field));
  return { ...part, fields: [...asked, ...others] };
}

export function withEntries(resume: Entry, { key }: Part, entries: Entry[]): Entry {
  if (key === "basics") return { ...resume, basics: entries[0] };
  if (key !== "profiles") return { ...resume, [key]: entries };
  return { ...resume, basics: { ...(resume.basics as Entry), profiles: entries } };
}
