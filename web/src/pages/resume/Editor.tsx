import { useState } from "react";
import { api } from "../../api/client";
import { useSave } from "../../api/saves";
import { dropUnsent, keyOf, readKept, useUnsent } from "../../api/unsent";
import { Button, type Fields, Form, QuietButton, TextArea } from "../../ui";
import { SaveTrouble } from "../../ui/TwoCopies";
import { refresh, type Version } from "./version";

type Props = { version: Version; id: string; text: string; onClose: () => void };

const nameOf = (version: Version, id: string) => `wording:${version.id}:${id}`;

/** Whether the editor is open. It starts so if something typed in it was never saved. */
export const useEditing = (version: Version, id: string) =>
  useState(() => version.is_latest && readKept(keyOf(nameOf(version, id))) !== undefined);

/** Puts a change or a line in the student's own words. */
export function Editor({ version, id, text, onClose }: Props) {
  const [untouched] = useState({
    from: { copy: text, version: version.wording_versions[id] ?? "" },
    words: text,
  });
  const [{ from, words }, setEdit] = useUnsent(nameOf(version, id), untouched);
  const close = () => {
    dropUnsent(nameOf(version, id));
    onClose();
  };
  const saving = useSave<string | null>(
    (wording, over) =>
      api.PUT("/api/resume-versions/{version_id}/changes/{change_id}", {
        params: { path: { version_id: version.id, change_id: id } },
        body: { accepted: true, text: wording, version: over.version },
      }),
    { meta: { quiet: true }, onSaved: () => refresh(version).then(close) },
  );
  const save = (field: Fields) => saving.save(() => ({ from, mine: field("words").trim() }));
  return (
    <Form onSubmit={save} className="space-y-2">
      <TextArea
        label="In your own words"
        name="words"
        hint="Write only what you could explain in an interview."
        rows={3}
        required
        autoFocus
        value={words}
        onChange={(event) => setEdit({ from, words: event.target.value })}
      />
      <SaveTrouble saving={saving} describe={(wording) => [["Wording", wording ?? ""]]} />
      <div className="flex gap-2">
        <Button type="submit" variant="primary" size="sm" busy={saving.isPending}>
          Save
        </Button>
        <QuietButton onClick={close}>Cancel</QuietButton>
      </div>
    </Form>
  );
}
