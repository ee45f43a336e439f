import { useRef, useState } from "react";
import { $api, type Schemas } from "../../api/client";
import type { useEditorSignals } from "../mentor/useEditorSignals";
import type { Judged } from "./Result";

export function asJudged(attempt: Schemas["Attempt"]): Judged {
  const { id, code, language, attempt_number: attemptNumber } = attempt;
  return { id, code, language, attemptNumber, judgement: attempt };
}

/** Run and Submit, one at a time, and the result that is on show. */
export function useJudging(
  problem: Schemas["ProblemDetail"],
  signals: ReturnType<typeof useEditorSignals>,
) {
  const { id: problemId, shown_in: language } = problem;
  const [judged, show] = useState<Judged>();
  const [submitted, setSubmitted] = useState<Schemas["Attempt"]>();
  // Not `isPending`, which turns true only at the next render, after a second click may have come.
  const busy = useRef(false);
  const onSettled = () => {
    busy.current = false;
  };
  const running = $api.useMutation("post", "/api/problems/{problem_id}/runs", {
    meta: { quiet: true },
    onSettled,
    onSuccess: (judgement, { body }) =>
      show({ id: `run ${Date.now()}`, code: body.code, language, judgement }),
  });
  const submitting = $api.useMutation("post", "/api/submissions", {
    onSettled,
    onSuccess: (attempt, { body }) => {
      signals.reset();
      setSubmitted({ ...attempt, code: body.code });
      show({ ...asJudged(attempt), code: body.code });
    },
  });

  return {
    judged,
    show,
    submitted,
    running: running.isPending,
    submitting: submitting.isPending,
    error: running.error ?? submitting.error,
    run(code: string, input: string | null) {
      if (busy.current) return;
      busy.current = true;
      submitting.reset();
      running.mutate({
        params: { path: { problem_id: problemId } },
        body: { code, input, language },
      });
    },
    submit(code: string, isReview: boolean, latest?: Schemas["Attempt"]) {
      if (busy.current) return;
      running.reset();
      const effort = signals.read();
      // A review that is written again from memory may well come out the same.
      const rewritten = isReview && effort.code_edit_count > 0;
      // Sent again, it would count as a second attempt, and look like guessing.
      if (latest?.code === code && !rewritten) {
        submitting.reset();
        return show({ ...asJudged(latest), unchanged: true });
      }
      busy.current = true;
      submitting.mutate({ body: { problem_id: problemId, code, language, ...effort } });
    },
  };
}
