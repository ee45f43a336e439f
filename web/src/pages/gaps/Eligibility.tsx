import type { Schemas } from "../../api/client";
import { Card, ErrorNotice, QuietButton, Quote, Tag } from "../../ui";
import { useDispute } from "./Overrule";

export const TOPICS = {
  degree: "Degree and branch",
  graduation_year: "Graduation year",
  enrolment: "Enrolment and year",
  cgpa: "CGPA",
  backlogs: "Backlogs",
  class_x: "Class X marks",
  class_xii: "Class XII marks",
  experience: "Earlier work",
  location: "Location",
  work_permit: "Work permit",
  language: "Language",
};
const STATUSES = {
  met: ["good", "Met"],
  unmet: ["bad", "Not met"],
  unknown: ["warn", "Check"],
  not_stated: ["neutral", "Not stated"],
} as const;

export function Eligibility({
  checks,
  targetId,
}: {
  checks: Schemas["EligibilityCheck"][];
  /** Only a target's reading can be overruled. */
  targetId?: string;
}) {
  const stated = checks.filter((check) => check.status !== "not_stated");
  const unstated = checks.filter((check) => check.status === "not_stated");
  return (
    <Card
      title="Eligibility"
      actions={<span className="text-xs text-muted">Not in the score</span>}
    >
      <ul className="divide-y">
        {stated.map((check) => {
          const [tone, label] = STATUSES[check.status];
          return (
            <li key={check.topic + check.quote} className="space-y-1.5 py-2.5 first:pt-0 last:pb-0">
              <div className="flex items-center justify-between gap-2">
                <h3 className="font-medium">
                  {TOPICS[check.topic]}
                  {check.importance === "preferred" && " (preferred)"}
                </h3>
                <Tag tone={tone}>{label}</Tag>
              </div>
              {check.quote && (
                <>
                  <p className="text-sm">{check.explanation}</p>
                  <Quote>{check.quote}</Quote>
                </>
              )}
              {targetId && check.status !== "met" && (
                <Misread topic={check.topic} targetId={targetId} />
              )}
            </li>
          );
        })}
        {unstated.length > 0 && (
          <li className="pt-2.5 text-sm text-muted first:pt-0">
            Not found in the posting: {unstated.map(({ topic }) => TOPICS[topic]).join(", ")}.
          </li>
        )}
      </ul>
    </Card>
  );
}

function Misread({ topic, targetId }: { topic: keyof typeof TOPICS; targetId: string }) {
  const { request, send } = useDispute(targetId);
  return (
    <>
      <QuietButton
        className="-ml-2.5"
        aria-label={`Misread? Set it aside: ${TOPICS[topic]}`}
        busy={request.isPending}
        onClick={() => send({ skill: topic, alternatives: [], claim: "no_condition" })}
      >
        Misread? Set it aside
      </QuietButton>
      <ErrorNotice error={request.error} />
    </>
  );
}
