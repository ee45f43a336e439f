import { Link } from "react-router";
import { $api, type Schemas } from "../../api/client";
import { Button, ErrorNotice, formatDate, Notice } from "../../ui";

type Props = { report: Schemas["TargetReport"] };

export function Closed({ report }: Props) {
  if (!report.closed) return null;
  return (
    <Notice tone="warn">
      This posting has closed
      {report.deadline &&
        !report.says_closed &&
        `: its deadline was ${formatDate(report.deadline)}`}
      . Its gaps come after those of your open targets. If it is still open, edit its details.
    </Notice>
  );
}

export function ReadTargetAgain({ report }: Props) {
  const read = $api.useMutation("post", "/api/targets/{target_id}/readings");
  if (!report.can_read_again) {
    return read.isSuccess ? <Notice tone="good">The posting has been read again.</Notice> : null;
  }
  return (
    <>
      <Notice>
        <div className="flex flex-wrap items-center justify-between gap-2">
          An older Stepwell read this posting. Reading it again keeps what you added, disputed and
          edited.
          <Button
            busy={read.isPending}
            onClick={() => read.mutate({ params: { path: { target_id: report.target_id } } })}
          >
            Read it again
          </Button>
        </div>
      </Notice>
      <ErrorNotice error={read.error} />
    </>
  );
}

export function ReadResumeAgain() {
  const reading = $api.useQuery("get", "/api/resume-reading");
  if (!reading.data?.can_read_again) return null;
  return (
    <Notice>
      An older Stepwell read your resume.{" "}
      <Link to="/resume/read" className="underline">
        Have it read again
      </Link>
      , and your corrections stay.
    </Notice>
  );
}
