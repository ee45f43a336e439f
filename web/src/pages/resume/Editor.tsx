import { type FormEvent, useState } from "react";
import { Button, ErrorNotice, TextArea } from "../../ui";
import { useDecision, type Version } from "./version";

type Props = { version: Version; id: string; text: string; onClose: () => void };

/** Puts a change or a line in the student's own words. */
export function Editor({ version, id, text, onClose }: Props) {
  const [words, setWords] = useState(text);
  const { decide, busy, error } = useDecision(version, id);
  const save = (event: FormEvent) => {
    event.preventDefault();
    decide({ accepted: true, text: words }).then(onClose, () => {});
  };
  return (
    <form onSubmit={save} className="space-y-2">
      <TextArea
        label="In your own words"
        hint="Write only what you could explain in an interview."
        rows={3}
        required
        autoFocus
        value={words}
        onChange={(event) => setWords(event.target.value)}
      />
      <ErrorNotice error={error} />
      <div className="flex gap-2">
        <Button type="submit" variant="primary" size="sm" busy={busy}>
          Save
        </Button>
        <Button variant="ghost" size="sm" onClick={onClose}>
          Cancel
        </Button>
      </div>
    </form>
  );
}
