import { RefreshCw } from "lucide-react";
import { Link } from "react-router";
import { $api, type Schemas } from "../../api/client";
import { Button, ErrorNotice, Notice } from "../../ui";

type Review = Schemas["ReadingReview"];
const LISTED_ELSEWHERE = 2;

/** Corrections that a newer resume has overruled, each with both values. */
export function NewerValues({ review, linked }: { review: Review; linked?: boolean }) {
  const drop = $api.useMutation("delete", "/api/resume-reading/corrections/{correction_id}");
  const replaced = review.corrections.filter(({ standing }) => standing === "replaced");
  if (replaced.length === 0) return null;
  if (linked && replaced.length > LISTED_ELSEWHERE) {
    return (
      <Notice tone="warn">
        Your newer resume differs from {replaced.length} of your corrections, and it stands.{" "}
        <Link to="/resume/read" className="underline">
          Compare them
        </Link>
      </Notice>
    );
  }
  return (
    <Notice tone="warn">
      <p className="font-medium">Your newer resume differs from what you had corrected.</p>
      <ul className="my-2 space-y-2">
        {replaced.map(({ id, subject, yours, newer }) => (
          <li key={id} className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
            <span className="min-w-0 flex-1 basis-64 [overflow-wrap:anywhere] first-letter:uppercase">
              {subject}: you had {yours ? `written “${yours}”` : "removed it"}. The newer resume{" "}
              {newer ? `says “${newer}”` : "has none"}, and that stands.
            </span>
            <Button
              size="sm"
              className="text-ink"
              aria-label={`Keep the newer one: ${subject}`}
              disabled={drop.isPending}
              onClick={() => drop.mutate({ params: { path: { correction_id: id } } })}
            >
              Keep the newer one
            </Button>
          </li>
        ))}
      </ul>
      <p>
        If it is wrong,{" "}
        {linked ? (
          <Link to="/resume/read" className="underline">
            correct it again
          </Link>
        ) : (
          "correct it again below"
        )}
        .
      </p>
      <ErrorNotice error={drop.error} />
    </Notice>
  );
}

/** The same notice for the other pages that take or show a resume. */
export function NewerResumeNotice() {
  const { data } = $api.useQuery("get", "/api/resume-reading");
  return data ? <NewerValues review={data} linked /> : null;
}

export function ReadAgain({ review }: { review: Review }) {
  const again = $api.useMutation("post", "/api/resume-reading/read-again");
  if (!review.by_older_reader) {
    return again.isSuccess ? (
      <Notice tone="good">Your resume was read again, and your corrections are kept.</Notice>
    ) : null;
  }
  return (
    <>
      <Notice>
        <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-2">
          <p className="min-w-0 flex-1 basis-64">
            Stepwell reads resumes better than when it read this one.{" "}
            {!review.can_read_again &&
              "Its file is not stored, so upload it to get a new reading. "}
            Your corrections will be kept.
          </p>
          {review.can_read_again && (
            <Button
              size="sm"
              className="text-ink"
              busy={again.isPending}
              onClick={() => again.mutate({})}
            >
              {!again.isPending && <RefreshCw aria-hidden />} Read it again
            </Button>
          )}
        </div>
      </Notice>
      <ErrorNotice error={again.error} />
    </>
  );
}

export function WriteOne() {
  return (
    <p className="mt-3 text-sm text-muted">
      No resume yet?{" "}
      <Link className="link" to="/resume/write">
        Write one here
      </Link>
      , in a few minutes.
    </p>
  );
}
