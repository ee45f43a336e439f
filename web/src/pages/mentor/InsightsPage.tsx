import { ChartNoAxesColumn } from "lucide-react";
import { Link } from "react-router";
import { $api, type Schemas } from "../../api/client";
import { ButtonLink, Card, Empty, Loaded, Meter, Page, plural } from "../../ui";
import { ActivityCalendar } from "./ActivityCalendar";
import { NextProblemCard } from "./NextProblemCard";
import { PatternsOverTime } from "./PatternsOverTime";
import { percent } from "./patterns";
import { WeakAreas } from "./WeakAreas";

type Insights = Schemas["Insights"];

export default function InsightsPage() {
  const insights = $api.useQuery("get", "/api/insights");
  return (
    <Page title="Insights" lead="How you work, from what you did. There is no form to fill in.">
      <Loaded query={insights}>
        {(figures) =>
          figures.recent.length ? (
            <Figures insights={figures} />
          ) : (
            <Empty
              icon={ChartNoAxesColumn}
              title="Nothing to see yet"
              action={
                <ButtonLink variant="primary" to="/practice">
                  Try a problem
                </ButtonLink>
              }
            >
              After a few submissions, this page shows your habits, your mastery of each skill and
              the mistakes that come back.
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}

function Figures({ insights }: { insights: Insights }) {
  const totals = [
    { name: "Submissions", count: insights.total_submissions },
    { name: "Solved", count: insights.problems_solved, status: "solved" },
    { name: "Reviews due", count: insights.reviews_due, status: "review" },
  ];
  return (
    <>
      <dl className="grid grid-cols-3 gap-3">
        {totals.map(({ name, count, status }) => (
          <div key={name} className="rounded-xl border bg-surface p-3 sm:px-5">
            <dt className="text-xs text-muted">
              {status && count > 0 ? (
                <Link className="link" to={`/practice?status=${status}`}>
                  {name}
                </Link>
              ) : (
                name
              )}
            </dt>
            <dd className="text-2xl font-semibold tabular-nums">{count}</dd>
          </div>
        ))}
      </dl>
      <WeakAreas insights={insights} />
      <NextProblemCard />
      <div className="grid gap-6 lg:grid-cols-2">
        <div className="min-w-0 space-y-6">
          <PatternsOverTime days={insights.days} />
          <Card title="Activity">
            <ActivityCalendar days={insights.days} />
          </Card>
        </div>
        <div className="min-w-0 space-y-6">
          <Mastery skills={insights.mastery} />
          <Mistakes mistakes={insights.mistakes} />
        </div>
      </div>
    </>
  );
}

function Mastery({ skills }: { skills: Insights["mastery"] }) {
  return (
    <Card title="Mastery by skill">
      <ul className="space-y-2.5 text-sm">
        {skills.map(({ skill, mastery, tried, solved }) => (
          <li key={skill}>
            <p className="flex items-baseline gap-2">
              {skill}
              <span className="text-xs text-muted">
                {solved} of {tried} solved
              </span>
              <span className="ml-auto tabular-nums">{percent(mastery)}</span>
            </p>
            <Meter label={skill} value={Math.round(mastery * 100)} />
          </li>
        ))}
      </ul>
      <p className="mt-3 text-xs text-muted">
        Each skill starts at 40%. Every solve raises it, most when the problem is hard and you need
        no second try or hint. It dips only while a problem stays unsolved.
      </p>
    </Card>
  );
}

function Mistakes({ mistakes }: { mistakes: Insights["mistakes"] }) {
  return (
    <Card title="Kinds of mistake">
      {mistakes.length === 0 && <p className="text-sm text-muted">None in the last 26 weeks.</p>}
      <ul className="space-y-2.5 text-sm">
        {mistakes.map(({ kind, count }) => (
          <li key={kind}>
            <p className="flex justify-between gap-2">
              {kind}
              <span className="shrink-0 text-muted tabular-nums">{plural(count, "time")}</span>
            </p>
            <Meter label={kind} value={count} max={mistakes[0]?.count} tone="warn" />
          </li>
        ))}
      </ul>
    </Card>
  );
}
