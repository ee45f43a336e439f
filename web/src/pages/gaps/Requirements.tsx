import type { ReactNode } from "react";
import { $api, type Schemas } from "../../api/client";
import { Card, ErrorNotice, formatDate, LevelTag, QuietButton, Quote, Tag } from "../../ui";
import { Disowned } from "./Disputes";
import { Doubt, Overrule } from "./Overrule";

type Asked = Schemas["AssessedRequirement"];

const SIDES = {
  Missing: "You show every skill that this posting names.",
  Found: "Nothing that you have shown so far matches this posting.",
};

export function Requirements({
  report,
  targetId,
  side,
}: {
  report: Pick<Schemas["TargetReport"], "requirements"> & { disputes?: Schemas["Dispute"][] };
  /** Only a target's reading can be overruled. */
  targetId?: string;
  side: keyof typeof SIDES;
}) {
  if (report.requirements.length === 0) return null;
  const shown = report.requirements
    .filter((asked) => Boolean(asked.evidence) === (side === "Found"))
    .sort((a, b) => Number(b.importance === "required") - Number(a.importance === "required"));
  return (
    <Card title={`${side} (${shown.length})`}>
      {shown.length ? (
        <ul aria-label={`${side} skills`} className="divide-y">
          {shown.map((asked) => (
            <Row
              key={[asked.skill, ...asked.alternatives].join()}
              asked={asked}
              targetId={targetId}
              disowned={report.disputes?.find(
                ({ claim, skill }) =>
                  claim === "not_mine" && [asked.skill, ...asked.alternatives].includes(skill),
              )}
            />
          ))}
        </ul>
      ) : (
        <p className="text-muted">{SIDES[side]}</p>
      )}
    </Card>
  );
}

function Row({
  asked,
  targetId,
  disowned,
}: {
  asked: Asked;
  targetId?: string;
  disowned?: Schemas["Dispute"];
}) {
  const { evidence } = asked;
  const name = evidence?.skill ?? asked.skill;
  const others = [asked.skill, ...asked.alternatives].filter((option) => option !== name);
  if (asked.general && asked.general !== name) others.push("similar");
  const required = asked.importance === "required";
  return (
    <li className="space-y-1.5 py-3 first:pt-0 last:pb-0">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <h3 className="font-medium">{name}</h3>
        {others.length > 0 && <span className="text-sm text-muted">or {others.join(" or ")}</span>}
        <span className="ml-auto flex items-center gap-2">
          {evidence ? (
            <>
              <span className="text-xs text-muted">{required ? "Required" : "Preferred"}</span>
              <LevelTag level={evidence.level} imported={evidence.imported} />
            </>
          ) : (
            <Tag tone={required ? "bad" : "warn"}>{required ? "Required" : "Preferred"}</Tag>
          )}
        </span>
      </div>
      <Quote>
        <Source label="Posting" words={asked.quote} skill={name} />
        {evidence && (
          <Source label="You" words={evidence.quote} skill={evidence.via ?? name}>
            {evidence.via &&
              evidence.via.toLowerCase() !== name.toLowerCase() &&
              ` (follows from ${evidence.via})`}
            {evidence.at && evidence.level !== "used" && ` · ${formatDate(evidence.at)}`}
          </Source>
        )}
      </Quote>
      {targetId && (
        <>
          {asked.doubt && !evidence && <Doubt doubt={asked.doubt} targetId={targetId} />}
          {asked.accepted && <Withdraw skill={asked.skill} targetId={targetId} />}
          {disowned && !evidence && <Disowned dispute={disowned} />}
          <Overrule
            asked={asked}
            targetId={targetId}
            name={name}
            mayClaim={!evidence && !disowned && !asked.doubt}
          />
        </>
      )}
    </li>
  );
}

/** A quote, with the skill's name picked out where it appears as written. */
function Source({
  label,
  words,
  skill,
  children,
}: {
  label: string;
  words: string;
  skill: string;
  children?: ReactNode;
}) {
  const escaped = skill.replace(/(?<=...)s$/, "").replace(/[^\w\s]/g, "\\$&");
  const found = new RegExp(`(?<!\\w)${escaped}s?(?![\\w+#])`, "i").exec(words);
  return (
    <p>
      <span className="mr-1.5 text-xs font-medium uppercase tracking-wide">{label}</span>{" "}
      {found ? (
        <>
          {words.slice(0, found.index)}
          <span className="font-medium text-ink">{found[0]}</span>
          {words.slice(found.index + found[0].length)}
        </>
      ) : (
        words
      )}
      {children}
    </p>
  );
}

function Withdraw({ skill, targetId }: { skill: string; targetId: string }) {
  const withdraw = $api.useMutation("delete", "/api/targets/{target_id}/requirements");
  return (
    <>
      <p className="flex items-center gap-1 text-xs text-muted">
        You added this.
        <QuietButton
          aria-label={`Stop counting ${skill}`}
          busy={withdraw.isPending}
          onClick={() =>
            withdraw.mutate({ params: { path: { target_id: targetId }, query: { skill } } })
          }
        >
          Undo
        </QuietButton>
      </p>
      <ErrorNotice error={withdraw.error} />
    </>
  );
}
