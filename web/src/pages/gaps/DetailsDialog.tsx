import { type FormEvent, useState } from "react";
import type { Schemas } from "../../api/client";
import { Button, Checkbox, Dialog, ErrorNotice, fieldsOf, Input, withScheme } from "../../ui";

type Details = Schemas["DetailsChange"];
const TEXTS = ["title", "company", "url", "deadline"] as const;

/** Edits a pasted posting, be it a target or one under Internships. */
export function DetailsDialog({
  details,
  request,
  onSave,
  onClose,
}: {
  details: Details;
  request: { isPending: boolean; error: unknown };
  onSave: (change: Details) => void;
  onClose: () => void;
}) {
  const [held] = useState(details);
  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const field = fieldsOf(event.currentTarget);
    // Only what was changed is sent, so that two tabs do not undo each other.
    const change: Details = {};
    for (const name of TEXTS) {
      if (field(name) !== (held[name] ?? "")) change[name] = field(name).trim() || null;
    }
    if (change.url) change.url = withScheme(change.url);
    const closed = Boolean(field("says_closed"));
    onSave(closed === Boolean(held.says_closed) ? change : { ...change, says_closed: closed });
  }
  return (
    <Dialog title="Edit the posting's details" onClose={onClose}>
      <form onSubmit={submit} className="space-y-4">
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
        <ErrorNotice error={request.error} />
        <Button type="submit" variant="primary" busy={request.isPending}>
          Save details
        </Button>
      </form>
    </Dialog>
  );
}
