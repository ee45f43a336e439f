import type { ReactNode } from "react";
import type { Schemas } from "../../api/client";
import { Card, Disclosure, formatDate, LevelTag } from "../../ui";
import { ReadinessTag } from "../plan/Readiness";
import { ROUNDS } from "../plan/words";

type Props = { card: Schemas["SharedCard"]; resume?: (driveId: string) => ReactNode };

const SKILLS_SHOWN = 12;

/** All that staff see of one student. The student is shown the same. */
export function SharedCard({ card, resume }: Props) {
  const skills = card.skills.map(({ skill, level, imported, quote, via }) => (
    <li key={skill} className="text-sm">
      <span className="font-medium">{skill}</span> <LevelTag level={level} imported={imported} />
      <p className="text-muted">{via ? `Through ${via}` : quote}</p>
    </li>
  ));
  return (
    <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
      <div className="space-y-4">
        <Card title="Academic record">
          <dl className="space-y-1.5 text-sm">
            <Line label="Name">{card.name}</Line>
            <Line label="Username">{card.username}</Line>
            <Line label="Roll number">
              {card.roll || (card.claimed_roll && `${card.claimed_roll}, not confirmed yet`)}
            </Line>
            {card.record.map(({ label, value, source, conflict }) => (
              <Line key={label} label={label}>
                {value && (
                  <>
                    {value} <span className="text-muted">({source?.toLowerCase()})</span>
                    <p className="text-warn">{conflict}</p>
                  </>
                )}
              </Line>
            ))}
          </dl>
        </Card>
        <Card title="Readiness, now and in each week since joining">
          <dl className="space-y-1.5 text-sm">
            {card.readiness.map(({ round, level }) => (
              <Line key={round} label={ROUNDS[round]}>
                <ReadinessTag level={level} />
              </Line>
            ))}
            <Line label="Last practised">
              {card.practised_on ? formatDate(card.practised_on) : "Never"}
            </Line>
          </dl>
        </Card>
        <Card title="Assigned work and sittings">
          <Results of={card.work} />
        </Card>
        <Card title="The college's drives">
          <Results
            of={card.applications}
            beside={(each) => each.has_resume && resume?.(each.drive_id)}
          />
        </Card>
      </div>
      <Card title="Skills, with their evidence" className="space-y-2">
        {skills.length === 0 && <p className="text-sm text-muted">None yet.</p>}
        <ul className="space-y-2">{skills.slice(0, SKILLS_SHOWN)}</ul>
        {skills.length > SKILLS_SHOWN && (
          <Disclosure summary={`The other ${skills.length - SKILLS_SHOWN}`}>
            <ul className="space-y-2">{skills.slice(SKILLS_SHOWN)}</ul>
          </Disclosure>
        )}
      </Card>
    </div>
  );
}

function Line({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="grid grid-cols-[7.5rem_minmax(0,1fr)] gap-2">
      <dt className="text-muted">{label}</dt>
      <dd>{children || <span className="text-muted">Not on record</span>}</dd>
    </div>
  );
}

function Results<Row extends Schemas["CardResult"]>({
  of,
  beside,
}: {
  of: Row[];
  beside?: (row: Row) => ReactNode;
}) {
  if (of.length === 0) return <p className="text-sm text-muted">None yet.</p>;
  return (
    <ul className="space-y-2 text-sm">
      {[...of.entries()].map(([place, row]) => (
        <li key={place} className="flex flex-wrap items-center justify-between gap-2">
          <span className="min-w-0">
            {row.title}: <span className="font-medium">{row.result}</span>
          </span>
          {beside?.(row)}
        </li>
      ))}
    </ul>
  );
}
