import type { Schemas } from "../../api/client";

export type Entry = Record<string, unknown>;

/** `lines` is a list with an item a line, and `commas` a list on one line. */
export type Field = {
  key: string;
  label: string;
  kind?: "date" | "text" | "lines" | "commas";
  hint?: string;
  /** Gives what was typed the shape that it is printed in. */
  tidy?: (text: string) => string;
};

export type Part = {
  key: Schemas["ResumeCorrection"]["part"];
  title: string;
  one: string;
  /** The first field that has a value is the entry's title. */
  fields: Field[];
  /** Only a JSON Resume file fills these in, so they are hidden while empty. */
  rare?: boolean;
};

const MARKER = /^[ \t]*(?:[-•*]|\d{1,2}[.)])[ \t]+/gm;
export const withoutMarkers = (text: string) => text.replace(MARKER, "");

const name: Field = { key: "name", label: "Name" };
const url: Field = { key: "url", label: "Web address" };
const location: Field = { key: "location", label: "Location" };
const summary: Field = { key: "summary", label: "Summary", kind: "text" };
const highlights: Field = {
  key: "highlights",
  label: "Bullet points",
  kind: "lines",
  tidy: withoutMarkers,
};
const date: Field = { key: "date", label: "Date", kind: "date" };
const dates: Field[] = [
  { key: "startDate", label: "Start", kind: "date" },
  { key: "endDate", label: "End", kind: "date", hint: "Leave it empty if it is still going on." },
  {
    key: "dateText",
    label: "Dates in words",
    hint: "Only if they say more: Summer 2025. They give way to a date that you correct.",
  },
];

export const BASICS: Part = {
  key: "basics",
  title: "About you",
  one: "your details",
  fields: [
    name,
    { key: "label", label: "Headline" },
    { key: "email", label: "E-mail" },
    { key: "phone", label: "Phone" },
    { key: "location.address", label: "Street address" },
    { key: "location.city", label: "City" },
    { key: "location.region", label: "State or country" },
    { key: "location.postalCode", label: "Postcode" },
    url,
    summary,
  ],
};

export const PARTS: Part[] = [
  {
    key: "skills",
    title: "Skills",
    one: "skill group",
    fields: [
      { key: "name", label: "Group" },
      { key: "level", label: "Level" },
      { key: "keywords", label: "Skills", kind: "commas" },
    ],
  },
  {
    key: "work",
    title: "Experience",
    one: "role",
    fields: [
      { key: "position", label: "Job title" },
      { key: "name", label: "Employer" },
      ...dates,
      location,
      url,
      summary,
      highlights,
    ],
  },
  {
    key: "education",
    title: "Education",
    one: "school",
    fields: [
      { key: "institution", label: "School" },
      { key: "studyType", label: "Degree" },
      { key: "area", label: "Subject" },
      { key: "score", label: "CGPA or percentage" },
      ...dates,
      location,
      url,
      { key: "courses", label: "Courses", kind: "commas" },
      highlights,
    ],
  },
  {
    key: "projects",
    title: "Projects",
    one: "project",
    fields: [
      name,
      url,
      ...dates,
      { key: "roles", label: "Your role", kind: "commas" },
      { key: "keywords", label: "Built with", kind: "commas" },
      { key: "description", label: "Description", kind: "text" },
      highlights,
    ],
  },
  {
    key: "certificates",
    title: "Certificates",
    one: "certificate",
    fields: [name, { key: "issuer", label: "Issuer" }, date, url],
  },
  {
    key: "profiles",
    title: "Profiles",
    one: "profile",
    fields: [{ key: "network", label: "Site" }, { key: "username", label: "Username" }, url],
  },
  {
    key: "volunteer",
    title: "Volunteering",
    one: "volunteer role",
    rare: true,
    fields: [
      { key: "position", label: "Role" },
      { key: "organization", label: "Organisation" },
      ...dates,
      url,
      summary,
      highlights,
    ],
  },
  {
    key: "awards",
    title: "Awards",
    one: "award",
    rare: true,
    fields: [{ key: "title", label: "Title" }, { key: "awarder", label: "From" }, date, summary],
  },
  {
    key: "publications",
    title: "Publications",
    one: "publication",
    rare: true,
    fields: [
      name,
      { key: "publisher", label: "Publisher" },
      { ...date, key: "releaseDate" },
      url,
      summary,
    ],
  },
  {
    key: "languages",
    title: "Languages",
    one: "language",
    rare: true,
    fields: [
      { key: "language", label: "Language" },
      { key: "fluency", label: "Fluency" },
    ],
  },
  {
    key: "interests",
    title: "Interests",
    one: "interest",
    rare: true,
    fields: [name, { key: "keywords", label: "Details", kind: "commas" }],
  },
  {
    key: "references",
    title: "References",
    one: "reference",
    rare: true,
    fields: [name, { key: "reference", label: "Reference", kind: "text" }],
  },
  {
    key: "sections",
    title: "Other sections",
    one: "section",
    fields: [
      { key: "title", label: "Heading" },
      { key: "lines", label: "Lines", kind: "lines" },
    ],
  },
];
