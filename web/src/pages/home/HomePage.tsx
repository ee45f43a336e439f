import { useQuery } from "@tanstack/react-query";
import { ArrowRight, BadgeCheck, Check } from "lucide-react";
import { Link, Navigate, useLocation } from "react-router";
import { $api, type Schemas, visitorQuery } from "../../api/client";
import { ButtonLink, Card, Loaded, markImported, Page, ScoreRing, Tag, timeAgo } from "../../ui";
import { FromCollege } from "../college/FromCollege";
import { TOPICS } from "../gaps/Eligibility";
import { TargetTags } from "../gaps/TargetTags";
import { DueSoon } from "./DueSoon";
import { Today } from "./Today";

type Home = Schemas["Home"];
const GAPS_SHOWN = 10;
const TARGETS_SHOWN = 3;

export default function HomePage() {
  const home = $api.useQuery("get", "/api/home");
  // Staff arrive at their office, and can still ask for a student's Home.
  const isFirstPage = useLocation().key === "default";
  const isStaff = useQuery(visitorQuery).data?.is_staff;
  if (isStaff && home.data?.is_new && isFirstPage) return <Navigate to="/office" replace />;
  return (
    <Loaded query={home}>
      {(data) => (
        <Page
          title={
            data.is_new ? "Welcome to Stepwell" : `Welcome back, ${data.name ?? data.username}`
          }
          lead={data.is_new && "Every step here is remembered, so each one starts from the last."}
        >
          <NextAction action={data.next_action} />
          <Today today={data.today} />
          <FromCollege />
          <DueSoon applications={data.due_soon} />
          <Stages stages={data.stages} />
          {data.is_new && (
            <p className="text-sm text-muted">
              Used Stepwell before?{" "}
              <Link to="/memory/import" className="link">
                Import your export
              </Link>
              .
            </p>
          )}
          {!data.is_new && (
            <div className="grid items-start gap-4 md:grid-cols-2">
              {data.targets.length + data.verified_skills.length > 0 && <Standing home={data} />}
              <Recent items={data.recent} />
            </div>
          )}
        </Page>
      )}
    </Loaded>
  );
}

function NextAction({ action }: { action: Home["next_action"] }) {
  return (
    <section className="flex flex-wrap items-center justify-between gap-4 rounded-xl bg-accent-soft p-5 sm:p-7">
      <div className="min-w-0 max-w-xl">
        <p className="text-sm font-medium text-accent">Do this next</p>
        <h2 className="text-xl font-semibold">{action.title}</h2>
        <p className="mt-1 text-muted">{action.reason}</p>
      </div>
      <ButtonLink to={action.path} variant="primary">
        {action.label} <ArrowRight aria-hidden />
      </ButtonLink>
    </section>
  );
}

function Stages({ stages }: { stages: Home["stages"] }) {
  return (
    <ol aria-label="Your progress" className="grid grid-cols-2 gap-2 sm:grid-cols-3 xl:grid-cols-6">
      {stages.map((stage, index) => (
        <li key={stage.path}>
          <Link
            to={stage.path}
            className="block h-full rounded-xl border bg-surface p-3 hover:border-accent"
          >
            <span className="flex items-center gap-2 text-sm font-semibold">
              <span
                className={`grid size-5 shrink-0 place-items-center rounded-full text-xs ${stage.done ? "bg-accent text-on-accent" : "bg-sunken text-muted"}`}
              >
                {stage.done ? (
                  <Check className="size-3" role="img" aria-label="Begun" />
                ) : (
                  index + 1
                )}
              </span>
              {stage.title}
            </span>
            <span className="mt-1 block text-sm text-muted">{stage.detail}</span>
          </Link>
        </li>
      ))}
    </ol>
  );
}

function Standing({ home }: { home: Home }) {
  const hiddenGaps = home.gaps.length - GAPS_SHOWN;
  const deadlines = home.targets.map(({ closed, deadline }) => (closed ? null : deadline));
  const [nearest] = deadlines.filter(Boolean).sort();
  const targets = home.targets.filter(
    (target, place) =>
      place < TARGETS_SHOWN ||
      (nearest && deadlines[place] === nearest) ||
      (!target.closed && target.missed_cutoffs.length > 0),
  );
  const hiddenTargets = home.targets.length - targets.length;
  return (
    <Card title="Where you stand">
      <div className="space-y-4">
        {targets.map((target) => (
          <Link key={target.id} to={`/gaps/${target.id}`} className="group flex items-center gap-3">
            <ScoreRing label="Score" value={target.score} size={48} />
            <span className="min-w-0">
              <span className="block font-medium group-hover:text-accent">
                {target.title ?? "Untitled posting"}
              </span>
              <span className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm text-muted">
                {target.company}
                <TargetTags target={target} />
              </span>
              {target.skills_unproved.length > 0 && (
                <span className="mt-0.5 block text-sm text-warn">
                  Only listed: {target.skills_unproved.join(", ")}
                </span>
              )}
              {target.missed_cutoffs.map(({ topic, explanation }) => (
                <span key={topic} className="mt-0.5 block text-sm text-bad">
                  <strong className="font-medium">Missed cut-off: {TOPICS[topic]}.</strong>{" "}
                  {explanation}
                </span>
              ))}
            </span>
          </Link>
        ))}
        {hiddenTargets > 0 && (
          <Link to="/gaps" className="link block text-sm">
            All {home.targets.length} targets
          </Link>
        )}
        {home.verified_skills.length > 0 && (
          <p className="flex flex-wrap items-center gap-1.5 text-sm text-muted">
            Verified:
            {home.verified_skills.map((skill) => (
              <Tag key={skill} tone="good">
                <BadgeCheck aria-hidden />{" "}
                {markImported(skill, home.imported_skills.includes(skill))}
              </Tag>
            ))}
          </p>
        )}
        {home.gaps.length > 0 && (
          <p className="flex flex-wrap items-center gap-1.5 text-sm text-muted">
            Open gaps:
            {home.gaps.slice(0, GAPS_SHOWN).map((skill) => (
              <Tag key={skill} tone="warn">
                {skill}
              </Tag>
            ))}
            {hiddenGaps > 0 && `and ${hiddenGaps} more`}
          </p>
        )}
      </div>
    </Card>
  );
}

function Recent({ items }: { items: Home["recent"] }) {
  return (
    <Card
      title="Lately"
      actions={
        <Link to="/memory" className="link text-sm">
          All that Stepwell remembers
        </Link>
      }
    >
      <ul className="space-y-2.5 text-sm">
        {items.map((item) => (
          <li key={item.id}>
            <span className="line-clamp-2">{item.sentence}</span>
            <time dateTime={item.at} className="text-xs text-muted">
              {timeAgo(item.at)}
            </time>
          </li>
        ))}
      </ul>
    </Card>
  );
}
