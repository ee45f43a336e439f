import { ArrowRight, Sparkles } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import { ButtonLink, Card, Loaded, QuietButton, Tag } from "../../ui";
import { DifficultyTag } from "../practice/labels";
import { NewProblemDialog } from "./NewProblemDialog";

/** The next problem, and why. */
export function Suggestion() {
  const next = $api.useQuery("get", "/api/next-problem");
  return (
    <Loaded query={next}>
      {({ problem_id, title, difficulty, reason, is_review }) => (
        <div className="flex flex-wrap items-center justify-between gap-3">
          <div className="min-w-0 flex-1 basis-64 space-y-1">
            {problem_id && (
              <p className="flex flex-wrap items-center gap-2 font-medium">
                {title}
                {difficulty && (
                  <DifficultyTag level={difficulty as Schemas["ProblemSummary"]["difficulty"]} />
                )}
                {is_review && <Tag tone="info">Review</Tag>}
              </p>
            )}
            <p className="text-sm text-muted">{reason}</p>
          </div>
          {problem_id && (
            <ButtonLink variant="primary" to={`/practice/${encodeURIComponent(problem_id)}`}>
              {is_review ? "Review it" : "Next problem"} <ArrowRight aria-hidden />
            </ButtonLink>
          )}
        </div>
      )}
    </Loaded>
  );
}

export function NextProblemCard() {
  const [asking, setAsking] = useState(false);
  return (
    <Card
      title="Up next for you"
      actions={
        <QuietButton onClick={() => setAsking(true)}>
          <Sparkles aria-hidden /> Ask for a new problem
        </QuietButton>
      }
    >
      <Suggestion />
      {asking && <NewProblemDialog onClose={() => setAsking(false)} />}
    </Card>
  );
}
