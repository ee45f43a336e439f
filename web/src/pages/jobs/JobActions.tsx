import { Bookmark, BookmarkCheck, FileText, Route, Target } from "lucide-react";
import { $api, type Schemas } from "../../api/client";
import { Button, ButtonLink, ErrorNotice } from "../../ui";
import { STATUSES } from "./statuses";

export function JobActions({ job, main }: { job: Schemas["JobCard"]; main?: boolean }) {
  const params = { path: { job_id: job.id } };
  const aim = $api.useMutation("post", "/api/jobs/{job_id}/target");
  const save = $api.useMutation("patch", "/api/applications/{job_id}");
  const look = main ? ({ size: "md" } as const) : ({ size: "sm", variant: "ghost" } as const);
  return (
    <>
      {job.target_id ? (
        <>
          <ButtonLink to="/roadmap" {...look}>
            <Route aria-hidden /> Roadmap
          </ButtonLink>
          <ButtonLink to={`/resume?target=${job.target_id}`} variant="primary" {...look}>
            <FileText aria-hidden /> Tailored resume
          </ButtonLink>
        </>
      ) : (
        <Button
          variant="primary"
          {...look}
          busy={aim.isPending}
          onClick={() => aim.mutate({ params })}
        >
          <Target aria-hidden /> Make it a target
        </Button>
      )}
      {job.status ? (
        <ButtonLink to="/jobs/tracker" {...look}>
          <BookmarkCheck className="text-accent" aria-hidden /> {STATUSES[job.status]}
        </ButtonLink>
      ) : (
        <Button {...look} busy={save.isPending} onClick={() => save.mutate({ params, body: {} })}>
          <Bookmark aria-hidden /> Save
        </Button>
      )}
      <div className="w-full empty:hidden">
        <ErrorNotice error={aim.error ?? save.error} />
      </div>
    </>
  );
}
