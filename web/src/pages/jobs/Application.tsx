import { Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { $api, type Schemas } from "../../api/client";
import {
  Button,
  Dialog,
  ErrorNotice,
  ExternalLink,
  formatDate,
  Input,
  Tag,
  TextArea,
} from "../../ui";
import { Deadline } from "./Deadline";
import { EditPosting } from "./EditPosting";
import { IN_ORDER, STATUSES, type Status } from "./statuses";

type Props = { application: Schemas["TrackedApplication"] };

export function Application({ application }: Props) {
  const { listing_id: id, title, company, url, applied_at: appliedAt } = application;
  const [editing, setEditing] = useState(false);
  const move = $api.useMutation("patch", "/api/applications/{job_id}");
  return (
    <li className="space-y-2 p-4">
      <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-2">
        <div className="min-w-0 flex-1 basis-64">
          <h2 className="font-semibold leading-snug">
            {application.listed ? (
              <Link to={`/jobs/${id}`} className="hover:text-accent hover:underline">
                {title}
              </Link>
            ) : (
              title
            )}
          </h2>
          <p className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm text-muted">
            {company && <span>{company}</span>}
            {appliedAt && <span>Applied {formatDate(appliedAt)}</span>}
            {url && <ExternalLink href={url}>Listing</ExternalLink>}
            {application.deadline && (
              <Deadline
                deadline={application.deadline}
                over={application.status === "rejected" || application.closed}
              />
            )}
            {application.closed && <Tag tone="bad">Closed</Tag>}
          </p>
        </div>
        <div className="flex flex-wrap items-center gap-1">
          <select
            aria-label={`Status of ${title}`}
            className="control w-auto py-1.5 text-sm"
            value={(move.isPending && move.variables.body.status) || application.status}
            onChange={({ target }) =>
              move.mutate({
                params: { path: { job_id: id } },
                body: { status: target.value as Status },
              })
            }
          >
            {IN_ORDER.map((status) => (
              <option key={status} value={status}>
                {STATUSES[status]}
              </option>
            ))}
          </select>
          <Button variant="ghost" size="sm" onClick={() => setEditing(true)}>
            <Pencil aria-hidden /> Notes and deadline
          </Button>
          {application.added && <EditPosting id={id} details={application} />}
        </div>
      </div>
      {application.notes && (
        <p className="whitespace-pre-wrap rounded-lg bg-sunken px-3 py-2 text-sm">
          {application.notes}
        </p>
      )}
      <ErrorNotice error={move.error} />
      {editing && <Editor application={application} onClose={() => setEditing(false)} />}
    </li>
  );
}

function Editor({ application, onClose }: Props & { onClose: () => void }) {
  const [notes, setNotes] = useState(application.notes);
  const [deadline, setDeadline] = useState(application.deadline ?? "");
  const params = { path: { job_id: application.listing_id } };
  const save = $api.useMutation("patch", "/api/applications/{job_id}", { onSuccess: onClose });
  const remove = $api.useMutation("delete", "/api/applications/{job_id}");
  return (
    <Dialog title={application.title} onClose={onClose}>
      <form
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate({ params, body: { notes, deadline: deadline || null } });
        }}
      >
        <Input
          label="Deadline"
          type="date"
          max="9999-12-31"
          value={deadline}
          onChange={({ target }) => setDeadline(target.value)}
        />
        <TextArea
          label="Notes"
          rows={5}
          maxLength={4000}
          value={notes}
          onChange={({ target }) => setNotes(target.value)}
        />
        <ErrorNotice error={save.error ?? remove.error} />
        <div className="flex flex-wrap justify-between gap-2">
          <Button
            variant="danger"
            busy={remove.isPending}
            onClick={() => remove.mutate({ params })}
          >
            <Trash2 aria-hidden /> Stop tracking
          </Button>
          <Button type="submit" variant="primary" busy={save.isPending}>
            Save
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
