import { useState } from "react";
import { $api } from "../../api/client";
import { Button, Dialog, ErrorNotice, fieldsOf, Input, Notice, TextArea } from "../../ui";
import { textOf, withForm } from "./entry";
import { faultIn } from "./faults";
import type { Entry, Field, Part } from "./parts";

const HINTS = { lines: "One to a line.", commas: "Separate them with commas." };

function Control({ field, entry }: { field: Field; entry: Entry }) {
  const { key, label, kind, hint } = field;
  const common = { name: key, label, hint, defaultValue: textOf(entry, field) };
  if (kind === "date") return <Input {...common} placeholder="Aug 2024" />;
  if (!kind) return <Input {...common} />;
  return (
    <TextArea
      {...common}
      className="sm:col-span-2"
      rows={{ lines: 6, text: 3, commas: 2 }[kind]}
      hint={kind === "text" ? hint : HINTS[kind]}
    />
  );
}

/** Edits `entry`, or adds one when it is null. */
export function EntryDialog({
  part,
  entry,
  onClose,
}: {
  part: Part;
  entry: Entry | null;
  onClose: () => void;
}) {
  const correct = $api.useMutation("post", "/api/resume-reading/corrections", {
    onSuccess: onClose,
  });
  const [fault, setFault] = useState<string>();
  const save = (after: Entry | null) => {
    const found = after ? faultIn(entry ?? {}, after, part) : undefined;
    setFault(found);
    if (!found) correct.mutate({ body: { part: part.key, before: entry, after } });
  };
  return (
    <Dialog title={`${entry ? "Edit" : "Add a"} ${part.one}`} onClose={onClose}>
      <form
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          save(withForm(entry ?? {}, part, fieldsOf(event.currentTarget)));
        }}
      >
        <div className="grid gap-3 sm:grid-cols-2">
          {part.fields.map((field) => (
            <Control key={field.key} field={field} entry={entry ?? {}} />
          ))}
        </div>
        {fault ? <Notice tone="bad">{fault}</Notice> : <ErrorNotice error={correct.error} />}
        <div className="flex flex-wrap justify-between gap-2">
          <Button type="submit" variant="primary" busy={correct.isPending}>
            Save
          </Button>
          {entry && part.key !== "basics" && (
            <Button variant="danger" disabled={correct.isPending} onClick={() => save(null)}>
              Remove this {part.one}
            </Button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
