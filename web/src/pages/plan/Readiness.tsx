import { Link } from "react-router";
import type { Schemas } from "../../api/client";
import { Card, Tag } from "../../ui";
import { ROUNDS, type Round } from "./words";

const LEVELS = {
  weak: ["bad", "Weak"],
  fair: ["warn", "Fair"],
  strong: ["good", "Strong"],
} as const;
const DIAGNOSTIC = ["/tests/new?kind=diagnostic", "Take the diagnostic"] as const;
const MEASURED_BY: Record<Round, readonly [string, string]> = {
  aptitude: DIAGNOSTIC,
  coding: ["/practice", "Solve a problem"],
  technical: DIAGNOSTIC,
  hr: ["/interviews/mock?kind=hr", "Try a mock HR round"],
};

export function ReadinessTag({ level }: { level: keyof typeof LEVELS | null }) {
  const [tone, label] = level ? LEVELS[level] : (["neutral", "Not measured yet"] as const);
  return <Tag tone={tone}>{label}</Tag>;
}

/** For the rounds of the student's drives, or with none, for all. */
export function Readiness({ plan }: { plan: Schemas["Plan"] }) {
  const faced = plan.drives.flatMap((drive) => drive.rounds);
  const shown = plan.readiness.filter(({ round }) => !faced.length || faced.includes(round));
  return (
    <Card title="Where you stand">
      <ul className="space-y-3">
        {shown.map(({ round, level, evidence, is_rough }) => (
          <li key={round} className="text-sm">
            <h3 className="flex flex-wrap items-center gap-x-2 text-[0.9375rem] font-medium">
              {ROUNDS[round]}
              <ReadinessTag level={level} />
              {is_rough && <span className="text-xs font-normal text-muted">a first reading</span>}
            </h3>
            {evidence.map((line) => (
              <p key={line} className="text-muted">
                {line}
              </p>
            ))}
            {!level && (
              <Link className="link" to={MEASURED_BY[round][0]}>
                {MEASURED_BY[round][1]}
              </Link>
            )}
          </li>
        ))}
      </ul>
      <p className="mt-3 text-xs text-muted">
        From your latest results here. It is not a chance of an offer.
      </p>
    </Card>
  );
}
