import { useState } from "react";
import { api } from "../../api/client";
import { useSave } from "../../api/saves";
import { Button, Dialog, Form, Notice } from "../../ui";
import { type Described, SaveTrouble } from "../../ui/TwoCopies";
import { Control } from "./Control";
import { textOf, withForm } from "./entry";
import { faultIn } from "./faults";
import type { Entry, Part } from "./parts";

/** Profiles are stored inside the basics, but are edited as entries of their own. */
const ownFields = ({ profiles: _, ...fields }: Entry): Entry => fields;

/** Edits `entry`, or adds one when it is null. */
export function EntryDialog({
  part,
  entry,
  version = "",
  onClose,
}: {
  part: Part;
  entry: Entry | null;
  version?: string;
  onClose: () => void;
}) {
  const correct = useSave<Entry | null>(
    (after, over) =>
      api.POST("/api/resume-reading/corrections", {
        body: { part: part.key, before: over.copy, after, version: over.version },
      }),
    { onSaved: onClose },
  );
  const [fault, setFault] = useState<string>();
  const save = (typed: () => Entry | null) =>
    correct.save(() => {
      const mine = typed();
      const found = mine ? faultIn(entry ?? {}, mine, part) : undefined;
      setFault(found);
      return found ? undefined : { from: { copy: entry && ownFields(entry), version }, mine };
    });
  const describe = (copy: Entry | null): Described => [
    [`This ${part.one}`, copy ? "Kept" : "Removed"],
    ...part.fields.map((field): Described[0] => [field.label, textOf(copy ?? {}, field)]),
  ];
  return (
    <Dialog title={`${entry ? "Edit" : "Add a"} ${part.one}`} onClose={onClose}>
      <Form onSubmit={(field) => save(() => withForm(ownFields(entry ?? {}), part, field))}>
        <div className="grid gap-3 sm:grid-cols-2">
          {part.fields.map((field) => (
            <Control key={field.key} field={field} text={textOf(entry ?? {}, field)} />
          ))}
        </div>
        {fault && <Notice tone="bad">{fault}</Notice>}
        <SaveTrouble saving={correct} describe={describe} />
        <div className="flex flex-wrap justify-between gap-2">
          <Button type="submit" variant="primary" busy={correct.isPending}>
            Save
          </Button>
          {entry && part.key !== "basics" && (
            <Button variant="danger" disabled={correct.isPending} onClick={() => save(() => null)}>
              Remove this {part.one}
            </Button>
          )}
        </div>
      </Form>
    </Dialog>
  );
}
