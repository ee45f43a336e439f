import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import type { useEditorSignals } from "../mentor/useEditorSignals";
import type { Judged } from "./Result";

export function asJudged(attempt: Schemas["Attempt"]): Judged {
  const { id, code, attempt_number: attemptNumber } = attempt;
  return { id, code, attemptNumber, judgement: attempt };
}

/** Run and Submit, one at a time, and the result that is on show. */
export function useJudging(problemId: string, signals: ReturnType<typeof useEditorSignals>) {
  const [judged, show] = useState<Judged>();
  const [submitted, setSubmitted] = useState<Schemas["Attempt"]>();
  const running = $api.useMutation("post", "/api/problems/{problem_id}/runs", {
    meta: { quiet: true },
    onSuccess: (judgement, { body }) =>
      show({ id: `run ${Date.now()}`, code: body.code, judgement }),
  });
  const submitting = $api.useMutation("post", "/api/submissions", {
    onSuccess: (attempt, { body }) => {
      signals.reset();
      setSubmitted(attempt);
      show({ ...asJudged(attempt), code: body.code });
    },
  });
  const busy = running.isPending || submitting.isPending;

  return {
    judged,
    show,
    submitted,
    running: running.isPending,
    submitting: submitting.isPending,
    error: running.error ?? submitting.error,
    run(code: string, input: string | null) {
      if (busy) return;
      submitting.reset();
      running.mutate({ params: { path: { problem_id: problemId } }, body: { code, input } });
    },
    submit(code: string) {
      if (busy) return;
      running.reset();
      submitting.mutate({ body: { problem_id: problemId, code, ...signals.read() } });
    },
  };
}
