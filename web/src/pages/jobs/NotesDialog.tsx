import { Trash2 } from "lucide-react";
import { useState } from "react";
import { $api, api, failedWith, queryClient, type Schemas } from "../../api/client";
import { useSave } from "../../api/saves";
import { Button, Confirm, Dialog, type Fields, Form, formatDate, Input, TextArea } from "../../ui";
import { SaveTrouble } from "../../ui/TwoCopies";

type Props = { application: Schemas["TrackedApplication"]; onClose: () => void };
type Typed = Pick<Props["application"], "notes" | "deadline">;

const addressOf = ({ listing_id }: Props["application"]) => ({ path: { job_id: listing_id } });

export function NotesDialog({ application, onClose }: Props) {
  const [{ notes, deadline, version }] = useState(application);
  const [stopping, setStopping] = useState(false);
  const saving = useSave<Typed>(
    (copy, over) =>
      api.PATCH("/api/applications/{job_id}", {
        params: addressOf(application),
        body: { ...copy, version: over.version },
      }),
    { onSaved: onClose },
  );
  const read = (field: Fields) => {
    const mine = { notes: field("notes").trim(), deadline: field("deadline") || null };
    return { from: { copy: { notes, deadline }, version }, mine };
  };
  return (
    <Dialog title={application.title} onClose={onClose}>
      <Form onSubmit={(field) => saving.save(() => read(field))}>
        <Input
          label="Deadline"
          name="deadline"
          type="date"
          max="9999-12-31"
          defaultValue={deadline ?? ""}
        />
        <TextArea label="Notes" name="notes" rows={5} maxLength={4000} defaultValue={notes} />
        <SaveTrouble
          saving={saving}
          describe={(copy) => [
            ["Deadline", copy.deadline ? formatDate(copy.deadline) : ""],
            ["Notes", copy.notes],
          ]}
        />
        <div className="flex flex-wrap justify-between gap-2">
          <Button variant="danger" onClick={() => setStopping(true)}>
            <Trash2 aria-hidden /> Stop tracking
          </Button>
          <Button type="submit" variant="primary" busy={saving.isPending}>
            Save
          </Button>
        </div>
      </Form>
      {stopping && <StopTracking application={application} onClose={() => setStopping(false)} />}
    </Dialog>
  );
}

function StopTracking({ application, onClose }: Props) {
  const { notes, version } = application;
  // If the notes were changed elsewhere, they are fetched, and the student is asked again.
  const remove = $api.useMutation("delete", "/api/applications/{job_id}", {
    onError: () => queryClient.invalidateQueries({ queryKey: ["get", "/api/applications"] }),
  });
  const changed = failedWith(remove.error, 409);
  return (
    <Confirm
      title="Stop tracking this?"
      action={notes ? "Delete the notes and stop" : "Stop tracking it"}
      request={{ isPending: remove.isPending, error: changed ? null : remove.error }}
      onConfirm={() => remove.mutate({ params: { ...addressOf(application), query: { version } } })}
      onClose={onClose}
    >
      {changed && (
        <strong role="alert" className="mb-2 block font-medium text-warn">
          It was changed elsewhere, so nothing was deleted. Check it again.
        </strong>
      )}
      Its status, dates and notes leave your tracker.
      {notes && (
        <span className="mt-2 block whitespace-pre-wrap rounded-lg bg-sunken px-3 py-2 text-sm">
          {notes}
        </span>
      )}
    </Confirm>
  );
}
