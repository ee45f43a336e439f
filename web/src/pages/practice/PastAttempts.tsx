import { History } from "lucide-react";
import type { Schemas } from "../../api/client";
import { Button, Empty, Tag, timeAgo } from "../../ui";
import { VERDICTS } from "./labels";
import { useLanguages } from "./languages";

type Attempt = Schemas["Attempt"];

export function PastAttempts({
  attempts,
  problem,
  onLanguage,
  onShow,
  onRestore,
}: {
  attempts: Attempt[];
  problem: Schemas["ProblemDetail"];
  onLanguage: (name: string) => void;
  onShow: (attempt: Attempt) => void;
  onRestore: (attempt: Attempt) => void;
}) {
  const { labelOf } = useLanguages();
  const languageOf = (attempt: Attempt) => attempt.language ?? problem.language;
  if (!attempts.length) {
    return (
      <Empty icon={History} title="No attempts yet">
        Each time you submit, the code and its result are kept here.
      </Empty>
    );
  }
  return (
    <ol className="divide-y">
      {attempts.map((attempt) => (
        <li key={attempt.id}>
          <details>
            <summary className="py-2.5 text-sm">
              <span className="mr-2 font-medium">Attempt {attempt.attempt_number}</span>
              <Tag tone={attempt.verdict === "accepted" ? "good" : "bad"}>
                {VERDICTS[attempt.verdict]}
              </Tag>
              <span className="ml-2 text-muted">
                {[
                  labelOf(languageOf(attempt)),
                  `${attempt.passed} of ${attempt.total}`,
                  attempt.growth,
                  timeAgo(attempt.at),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </span>
            </summary>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long lines scroll, by keyboard too */}
            <pre tabIndex={0} className="overflow-x-auto rounded-lg bg-sunken p-3 text-[0.8125rem]">
              {attempt.code}
            </pre>
            <div className="flex flex-wrap gap-2 py-3">
              {languageOf(attempt) === problem.shown_in ? (
                <>
                  <Button size="sm" onClick={() => onShow(attempt)}>
                    Show its result
                  </Button>
                  <Button size="sm" onClick={() => onRestore(attempt)}>
                    Put it in the editor
                  </Button>
                </>
              ) : (
                <Button size="sm" onClick={() => onLanguage(languageOf(attempt))}>
                  Switch to {labelOf(languageOf(attempt))}
                </Button>
              )}
            </div>
          </details>
        </li>
      ))}
    </ol>
  );
}
