import { type FormEvent, useState } from "react";
import { api } from "../../api/client";
import { useSave } from "../../api/saves";
import { Button, fieldsOf, TextArea } from "../../ui";
import { SaveTrouble } from "../../ui/TwoCopies";
import { refresh, type Version } from "./version";

type Props = { version: Version; id: string; text: string; onClose: () => void };

/** Puts a change or a line in the student's own words. */
export function Editor({ version, id, text, onClose }: Props) {
  const [from] = useState({ copy: text, version: version.wording_versions[id] ?? "" });
  const saving = useSave<string | null>(
    (words, over) =>
      api.PUT("/api/resume-versions/{version_id}/changes/{change_id}", {
        params: { path: { version_id: version.id, change_id: id } },
        body: { accepted: true, text: words, version: over.version },
      }),
    { meta: { quiet: true }, onSaved: () => refresh(version).then(onClose) },
  );
  const save = (event: FormEvent<HTMLFormElement>) => {
    event.preventDefault();
    const form = event.currentTarget;
    saving.save(() => ({ from, mine: fieldsOf(form)("words").trim() }));
  };
  return (
    <form onSubmit={save} className="space-y-2">
      <TextArea
        label="In your own words"
        name="words"
        hint="Write only what you could explain in an interview."
        rows={3}
        required
        autoFocus
        defaultValue={from.copy}
      />
      <SaveTrouble saving={saving} describe={(words) => [["Wording", words ?? ""]]} />
      <div className="flex gap-2">
        <Button type="submit" variant="primary" size="sm" busy={saving.isPending}>
          Save
        </Button>
        <Button variant="ghost" size="sm" onClick={onClose}>
          Cancel
        </Button>
      </div>
    </form>
  );
}
