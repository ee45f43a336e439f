import { ChevronRight } from "lucide-react";
import { Link, useNavigate, useSearchParams } from "react-router";
import { $api, type Schemas } from "../../api/client";
import {
  Button,
  ButtonLink,
  Card,
  Form,
  Input,
  LevelTag,
  Loaded,
  markImported,
  Notice,
  Page,
  plural,
  Tag,
  timeAgo,
} from "../../ui";
import { Briefing } from "./Briefing";
import { OwnBadgeCard } from "./badges/OwnBadgeCard";
import { briefingPath } from "./paths";

export default function InterviewsPage() {
  const skill = useSearchParams()[0].get("skill") ?? "";
  const query = $api.useQuery(
    "get",
    "/api/interviews",
    { params: { query: { skill } } },
    { gcTime: 0 },
  );
  return (
    <Loaded query={query}>
      {(overview) =>
        overview.asked_for?.available ? (
          <Briefing offer={overview.asked_for} overview={overview} />
        ) : (
          <Choose overview={overview} />
        )
      }
    </Loaded>
  );
}

function Choose({ overview }: { overview: Schemas["InterviewOverview"] }) {
  const badges = $api.useQuery("get", "/api/badges").data ?? [];
  const gaps = overview.offers.filter((offer) => offer.closes_gap);
  const others = overview.offers.filter((offer) => !offer.closes_gap);
  return (
    <Page
      title="Interviews"
      lead="Prove a skill in ten questions, and earn a badge that anyone can check."
    >
      {overview.asked_for && (
        <Notice tone="warn">
          An interview on {overview.asked_for.title} needs a language model, and none is connected.
          The skills below work without one.
        </Notice>
      )}
      {overview.offers.map(
        ({ skill, title, under_way }) =>
          under_way && (
            <Notice key={skill} tone="warn">
              The clock is running on your {title} exam.{" "}
              <Link className="font-medium underline" to={`/interviews/${under_way}`}>
                Go back to it
              </Link>
            </Notice>
          ),
      )}
      <Card className="flex flex-wrap items-center justify-between gap-3">
        <p className="min-w-0 grow basis-64">
          <span className="font-medium">Rehearse the real thing.</span>{" "}
          <span className="text-muted">A project, HR or coding round, with follow-ups.</span>
        </p>
        <ButtonLink to="/interviews/mock">Mock interviews</ButtonLink>
      </Card>
      <Offers title="Close a gap" offers={gaps} />
      {badges.length > 0 && (
        <section className="space-y-3">
          <h2 className="text-base font-semibold">Your badges</h2>
          <div className="grid gap-3 md:grid-cols-2">
            {badges.map((badge) => (
              <OwnBadgeCard key={badge.id} badge={badge} />
            ))}
          </div>
        </section>
      )}
      <Offers title={gaps.length ? "Other skills" : "Choose a skill"} offers={others} />
      {overview.can_generate ? (
        <AnySkill />
      ) : (
        <p className="text-sm text-muted">
          <Link className="link" to="/connections">
            Connect a language model
          </Link>{" "}
          to be interviewed on any other skill.
        </p>
      )}
      {overview.sittings.length > 0 && <History sittings={overview.sittings} />}
    </Page>
  );
}

function Offers({ title, offers }: { title: string; offers: Schemas["InterviewOffer"][] }) {
  if (!offers.length) return null;
  return (
    <section className="space-y-3">
      <h2 className="text-base font-semibold">{title}</h2>
      <ul className="grid gap-2 sm:grid-cols-2 xl:grid-cols-3">
        {offers.map((offer) => (
          <li key={offer.skill} className="min-w-0">
            <Link
              to={briefingPath(offer.skill)}
              className={`flex h-full items-center gap-2 rounded-xl border bg-surface px-4 py-3 hover:bg-sunken ${offer.closes_gap ? "border-accent" : ""}`}
            >
              <span className="min-w-0 grow font-medium">{offer.title}</span>
              {offer.under_way ? (
                <Tag tone="warn">Under way</Tag>
              ) : offer.verified ? (
                <LevelTag level="verified" imported={offer.imported} />
              ) : (
                offer.attempts > 0 && <Tag>{plural(offer.attempts, "attempt")}</Tag>
              )}
              <ChevronRight className="size-4 shrink-0 text-muted" aria-hidden />
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

function AnySkill() {
  const navigate = useNavigate();
  return (
    <Form
      className="flex max-w-md items-end gap-2"
      onSubmit={(field) => navigate(briefingPath(field("skill").trim()))}
    >
      <Input
        label="Any other skill"
        name="skill"
        className="grow"
        placeholder="Kubernetes"
        required
      />
      <Button type="submit">Continue</Button>
    </Form>
  );
}

const STATES = { under_way: "Under way", not_marked_yet: "Not marked yet", forgotten: "Forgotten" };

function History({ sittings }: { sittings: Schemas["SittingSummary"][] }) {
  return (
    <Card title="History">
      <ul className="divide-y">
        {sittings.map(
          ({
            id,
            title,
            mode,
            attempt,
            state,
            score,
            passed,
            imported,
            earns_badge,
            supervised_by,
            voided_because,
            started_at,
          }) => (
            <li key={id} className="flex items-center gap-3 py-2">
              <span className="flex min-w-0 grow flex-wrap items-baseline gap-x-3">
                <Link className="link" to={`/interviews/${id}`}>
                  {title}, {mode === "exam" ? `attempt ${attempt}` : "practice"}
                  {supervised_by && ", supervised"}
                  {mode === "exam" &&
                    !earns_badge &&
                    (voided_because ? ", voided" : ", as practice")}
                </Link>
                <span className="text-sm whitespace-nowrap text-muted">{timeAgo(started_at)}</span>
              </span>
              <span className="shrink-0">
                <Tag tone={passed ? "good" : "neutral"}>
                  {state === "marked"
                    ? markImported(`${passed ? "Passed, " : ""}${score} right`, imported)
                    : STATES[state]}
                </Tag>
              </span>
            </li>
          ),
        )}
      </ul>
    </Card>
  );
}
