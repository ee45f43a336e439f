import { Link } from "react-router";
import type { Schemas } from "../../api/client";
import { Card, Disclosure, Meter, plural, timeAgo } from "../../ui";
import { ObservationNote, Swatch } from "./ObservationNote";
import { PATTERNS, type Pattern, percent } from "./patterns";

type Recent = Schemas["RecentAttempt"];

export function WeakAreas({ insights }: { insights: Schemas["Insights"] }) {
  const { summary, weak_areas, recent } = insights;
  const others = recent.flatMap((attempt) =>
    attempt.patterns.filter((seen) => !weak_areas.some((area) => area.pattern === seen.pattern)),
  );
  return (
    <Card title={summary}>
      <div className="space-y-4">
        {weak_areas.length === 0 && (
          <p className="text-sm text-muted">
            Nothing stands out. A pattern becomes a weak area only after it shows in three recent
            attempts, and it fades with clean work.
          </p>
        )}
        {weak_areas.map(({ pattern, confidence, observations }) => (
          <div key={pattern} className="space-y-1.5">
            <h3 className="flex items-center gap-2 font-medium">
              <Swatch pattern={pattern} /> {PATTERNS[pattern].title}
              <span className="ml-auto tabular-nums">{percent(confidence)}</span>
            </h3>
            <Meter
              label={PATTERNS[pattern].title}
              value={Math.round(confidence * 100)}
              tone="warn"
            />
            <p className="text-sm text-muted">{PATTERNS[pattern].advice}</p>
            <Disclosure summary={`The ${plural(observations, "attempt")} behind this`}>
              <Evidence recent={recent} patterns={[pattern]} />
            </Disclosure>
          </div>
        ))}
        {others.length > 0 && (
          <Disclosure summary={`${plural(others.length, "other observation")}, not a weak area`}>
            <Evidence recent={recent} patterns={others.map((seen) => seen.pattern)} />
          </Disclosure>
        )}
        <p className="border-t pt-3 text-xs text-muted">
          The figure is how strongly a pattern showed across your last{" "}
          {plural(recent.length, "attempt")}. Newer ones count more, and clean ones count as zero.
          These are observations made by simple rules, not a measurement of you: dismiss any that do
          not fit.
        </p>
      </div>
    </Card>
  );
}

function Evidence({ recent, patterns }: { recent: Recent[]; patterns: Pattern[] }) {
  return (
    <ul className="space-y-2">
      {recent.flatMap(({ id, at, problem_id, title, patterns: seen }) =>
        seen
          .filter((observation) => patterns.includes(observation.pattern))
          .map((observation) => (
            <li key={`${id} ${observation.pattern}`} className="rounded-lg border p-3">
              <p className="text-xs text-muted">
                {problem_id && (
                  <>
                    <Link className="link" to={`/practice/${encodeURIComponent(problem_id)}`}>
                      {title}
                    </Link>
                    {", "}
                  </>
                )}
                {timeAgo(at)}
              </p>
              <ObservationNote attemptId={id} observation={observation} />
            </li>
          )),
      )}
    </ul>
  );
}
