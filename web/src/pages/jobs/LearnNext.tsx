import { Link } from "react-router";
import type { Schemas } from "../../api/client";
import { Card, Meter } from "../../ui";

export function LearnNext({ demand }: { demand: Schemas["LearnNext"] }) {
  const { unlocks, eligible, matches } = demand;
  if (eligible === 0) return null;
  return (
    <Card title="What to learn next" className="space-y-3">
      <p className="text-sm text-muted">
        You score {demand.match_score} or more on {matches} of the {eligible} open to you, in any
        place. {unlocks.length ? "One more skill would add:" : "No single skill would add another."}
      </p>
      <ul aria-label="Skills that would add matches" className="space-y-2.5 empty:hidden">
        {unlocks.map(({ skill, count, jobs }) => (
          <li key={skill} className="space-y-1 text-sm">
            <details>
              <summary>
                <span className="font-medium">{skill}</span>: {count} more
              </summary>
              <JobLinks jobs={jobs} className="my-1 space-y-1 pl-4 text-xs" />
            </details>
            <Meter label={`Matches added by ${skill}`} value={count} max={unlocks[0]?.count} />
          </li>
        ))}
      </ul>
      <p className="text-xs text-muted">
        Your{" "}
        <Link to="/roadmap" className="link">
          roadmap
        </Link>{" "}
        {unlocks.length ? "takes these into account." : "has what to learn for your targets."}
      </p>
    </Card>
  );
}

export function JobLinks({ jobs, className }: { jobs: Schemas["JobName"][]; className: string }) {
  return (
    <ul className={className}>
      {jobs.map((job) => (
        <li key={job.id}>
          <Link to={`/jobs/${job.id}`} className="link">
            {[job.title, job.company].filter(Boolean).join(", ")}
          </Link>
        </li>
      ))}
    </ul>
  );
}
