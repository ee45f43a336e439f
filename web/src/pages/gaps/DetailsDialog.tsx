import { useState } from "react";
import type { Schemas } from "../../api/client";
import { same } from "../../api/merge";
import { type Send, useSave } from "../../api/saves";
import {
  Button,
  Checkbox,
  Dialog,
  type Fields,
  Form,
  formatDate,
  Input,
  withScheme,
} from "../../ui";
import { type Described, SaveTrouble } from "../../ui/TwoCopies";

export type Details = Omit<Schemas["DetailsChange"], "version">;
const FIELDS = ["title", "company", "url", "deadline", "says_closed"] as const;

const describe = (copy: Details): Described => [
  ["Title", copy.title ?? ""],
  ["Company", copy.company ?? ""],
  ["Link", copy.url ?? ""],
  ["Deadline", copy.deadline ? formatDate(copy.deadline) : ""],
];

function typedIn(field: Fields): Details {
  return {
    title: field("title").trim() || null,
    company: field("company").trim() || null,
    url: withScheme(field("url")) || null,
    deadline: field("deadline") || null,
    says_closed: Boolean(field("says_closed")),
  };
}

const only = (copy: Details, names: readonly (keyof Details)[]): Details =>
  Object.fromEntries(names.map((name) => [name, copy[name] ?? null]));

/** Edits a pasted posting, be it a target or one under Internships. */
export function DetailsDialog({
  details,
  version,
  send,
  onClose,
}: {
  details: Details;
  version: string;
  send: (change: Schemas["DetailsChange"]) => ReturnType<Send<Details>>;
  onClose: () => void;
}) {
  const [from] = useState({ copy: only(details, FIELDS), version });
  const held = from.copy;
  const saving = useSave<Details>(
    (copy, over) => {
      // The page shows stand-ins, such as for a missing title, and those must not be stored.
      const changed = FIELDS.filter((name) => !same(copy[name], over.copy[name]));
      return send({ ...only(copy, changed), version: over.version });
    },
    { onSaved: onClose },
  );
  return (
    <Dialog title="Edit the posting's details" onClose={onClose}>
      <Form onSubmit={(field) => saving.save(() => ({ from, mine: typedIn(field) }))}>
        <Input label="Title" name="title" maxLength={200} defaultValue={held.title ?? ""} />
        <Input label="Company" name="company" maxLength={200} defaultValue={held.company ?? ""} />
        <Input
          label="Link"
          name="url"
          inputMode="url"
          placeholder="https://"
          maxLength={2000}
          defaultValue={held.url ?? ""}
        />
        <Input
          label="Deadline"
          name="deadline"
          type="date"
          max="9999-12-31"
          hint="It shows as closed from the day after."
          defaultValue={held.deadline ?? ""}
        />
        <Checkbox
          label="It has closed, whatever the deadline"
          name="says_closed"
          defaultChecked={Boolean(held.says_closed)}
        />
        <SaveTrouble saving={saving} describe={describe} />
        <Button type="submit" variant="primary" busy={saving.isPending}>
          Save details
        </Button>
      </Form>
    </Dialog>
  );
}
