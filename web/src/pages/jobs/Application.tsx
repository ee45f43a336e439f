import { Pencil } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { $api, type Schemas } from "../../api/client";
import { ErrorNotice, ExternalLink, formatDate, Options, QuietButton, Tag } from "../../ui";
import { Deadline } from "./Deadline";
import { EditPosting } from "./EditPosting";
import { NotesDialog } from "./NotesDialog";
import { STATUSES, type Status } from "./statuses";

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
            <Options of={Object.entries(STATUSES)} />
          </select>
          <QuietButton onClick={() => setEditing(true)}>
            <Pencil aria-hidden /> Notes and deadline
          </QuietButton>
          {application.added && (
            <EditPosting id={id} details={application} version={application.details_version} />
          )}
        </div>
      </div>
      {application.notes && (
        <p className="whitespace-pre-wrap rounded-lg bg-sunken px-3 py-2 text-sm">
          {application.notes}
        </p>
      )}
      <ErrorNotice error={move.error} />
      {editing && <NotesDialog application={application} onClose={() => setEditing(false)} />}
    </li>
  );
}
