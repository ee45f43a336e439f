import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import { Button, ErrorNotice, QuietButton } from "../../ui";
import { PATTERNS, type Pattern, percent } from "./patterns";

const REASONS = ["I was interrupted", "I was only trying something", "It does not fit"];

export function Swatch({ pattern }: { pattern: Pattern }) {
  return (
    <span className={`inline-block size-2.5 shrink-0 rounded-full ${PATTERNS[pattern].colour}`} />
  );
}

/** One pattern seen in one attempt, with its evidence and the student's right of reply. */
export function ObservationNote({
  attemptId,
  observation: { pattern, confidence, evidence },
}: {
  attemptId: string;
  observation: Schemas["Observation"];
}) {
  const [asking, setAsking] = useState(false);
  const dismiss = $api.useMutation("post", "/api/submissions/{attempt_id}/dismissals");
  const { title } = PATTERNS[pattern];
  if (dismiss.isSuccess) {
    return (
      <p role="status" className="text-sm text-muted">
        Dismissed. This attempt no longer counts towards {title.toLowerCase()}.
      </p>
    );
  }
  return (
    <div className="space-y-1 text-sm">
      <div className="flex items-center gap-2">
        <Swatch pattern={pattern} />
        <span className="font-medium">Looks like {title.toLowerCase()}</span>
        <span className="text-muted tabular-nums">{percent(confidence)}</span>
        <QuietButton
          className="ml-auto"
          aria-label={`Dismiss ${title.toLowerCase()}`}
          aria-expanded={asking}
          onClick={() => setAsking(!asking)}
        >
          Dismiss
        </QuietButton>
      </div>
      <p className="text-muted">{evidence}</p>
      {asking && (
        <div className="flex flex-wrap gap-2 pt-1">
          {REASONS.map((reason) => (
            <Button
              key={reason}
              size="sm"
              disabled={dismiss.isPending}
              onClick={() =>
                dismiss.mutate({
                  params: { path: { attempt_id: attemptId } },
                  body: { pattern, reason },
                })
              }
            >
              {reason}
            </Button>
          ))}
        </div>
      )}
      <ErrorNotice error={dismiss.error} />
    </div>
  );
}
