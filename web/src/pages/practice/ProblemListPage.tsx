import { Circle, CircleCheck, CircleDashed, RotateCw, SearchX } from "lucide-react";
import { Link, useSearchParams } from "react-router";
import { $api, type Schemas } from "../../api/client";
import { Button, Empty, Input, Loaded, Meter, Options, Page, plural, Select, Tag } from "../../ui";
import { NextProblemCard } from "../mentor/NextProblemCard";
import { DIFFICULTIES, DIFFICULTY_TONES, DifficultyTag } from "./labels";

type Summary = Schemas["ProblemSummary"];

const STANDINGS = {
  new: { label: "Not tried", Icon: Circle, colour: "text-edge" },
  tried: { label: "Tried", Icon: CircleDashed, colour: "text-warn" },
  solved: { label: "Solved", Icon: CircleCheck, colour: "text-good" },
  review: { label: "Due for review", Icon: RotateCw, colour: "text-info" },
};

export default function ProblemListPage() {
  const problems = $api.useQuery("get", "/api/problems");
  return (
    <Page
      title="Practice"
      lead="Solve problems in Python or SQL. The judge looks for the input that breaks your code, and measures how it grows."
    >
      <NextProblemCard />
      <Loaded query={problems}>
        {(all) => (
          <>
            <Progress problems={all} />
            <FilteredList problems={all} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

const isSolved = ({ standing }: Summary) => standing === "solved" || standing === "review";

function Progress({ problems }: { problems: Summary[] }) {
  return (
    <section aria-label="Your progress" className="grid grid-cols-3 gap-4 sm:gap-8">
      {(["easy", "medium", "hard"] as const).map((level) => {
        const ofLevel = problems.filter((problem) => problem.difficulty === level);
        const solved = ofLevel.filter(isSolved).length;
        return (
          <div key={level} className="space-y-1.5">
            <p className="flex justify-between gap-x-2 text-sm max-sm:flex-col">
              <span className="font-medium">{DIFFICULTIES[level]}</span>
              <span className="text-muted tabular-nums">
                {solved} of {ofLevel.length}
              </span>
            </p>
            <Meter
              label={`${DIFFICULTIES[level]} problems solved`}
              value={solved}
              max={ofLevel.length}
              tone={DIFFICULTY_TONES[level]}
            />
          </div>
        );
      })}
    </section>
  );
}

/** The filters live in the address, so that other pages can link to /practice?skill=Trees. */
function FilteredList({ problems }: { problems: Summary[] }) {
  const [filters, setFilters] = useSearchParams();
  const chosen = (name: string) => filters.get(name) ?? "";
  const choose = (name: string, value: string) => {
    const next = new URLSearchParams(filters);
    if (value) next.set(name, value);
    else next.delete(name);
    setFilters(next, { replace: true, preventScrollReset: true, flushSync: true });
  };
  const menu = (name: string, label: string, options: [string, string][]) => (
    <Select label={label} value={chosen(name)} onChange={(e) => choose(name, e.target.value)}>
      <option value="">Any</option>
      <Options of={options} />
    </Select>
  );

  const words = chosen("q").toLowerCase().split(/\s+/);
  const shown = problems.filter((problem) => {
    const text = [problem.title, ...problem.skills].join(" ").toLowerCase();
    return (
      words.every((word) => text.includes(word)) &&
      ["", problem.difficulty].includes(chosen("difficulty")) &&
      ["", problem.language].includes(chosen("language")) &&
      ["", problem.standing, isSolved(problem) && "solved"].includes(chosen("status")) &&
      ["", ...problem.skills].includes(chosen("skill"))
    );
  });
  const skills = new Set([...problems.flatMap((problem) => problem.skills), chosen("skill")]);

  return (
    <div className="space-y-4">
      <search className="grid grid-cols-2 gap-3 md:grid-cols-6">
        <Input
          label="Search"
          type="search"
          className="col-span-2"
          placeholder="A title or a skill"
          value={chosen("q")}
          onChange={(event) => choose("q", event.target.value)}
        />
        {menu("difficulty", "Difficulty", Object.entries(DIFFICULTIES))}
        {menu("language", "Language", Object.entries({ python: "Python", sql: "SQL" }))}
        {menu(
          "skill",
          "Skill",
          [...skills]
            .filter(Boolean)
            .sort()
            .map((skill) => [skill, skill]),
        )}
        {menu(
          "status",
          "Status",
          Object.entries(STANDINGS).map(([value, { label }]) => [value, label]),
        )}
      </search>
      <p role="status" className="text-sm text-muted">
        {plural(shown.length, "problem")}
      </p>
      {shown.length ? (
        <ul aria-label="Problems" className="divide-y rounded-xl border bg-surface">
          {shown.map((problem) => (
            <Row key={problem.id} problem={problem} />
          ))}
        </ul>
      ) : (
        <Empty
          icon={SearchX}
          title="No problem matches"
          action={<Button onClick={() => setFilters({})}>Clear the filters</Button>}
        />
      )}
    </div>
  );
}

function Row({ problem }: { problem: Summary }) {
  const { label, Icon, colour } = STANDINGS[problem.standing];
  return (
    <li className="first:*:rounded-t-xl last:*:rounded-b-xl">
      <Link
        to={`/practice/${encodeURIComponent(problem.id)}`}
        className="flex items-center gap-3 px-4 py-2.5 hover:bg-sunken"
      >
        <Icon className={`size-4.5 shrink-0 ${colour}`} role="img" aria-label={label} />
        <span className="min-w-0 grow items-baseline gap-3 sm:flex">
          <span className="block font-medium">{problem.title}</span>
          <span className="block text-xs text-muted">{problem.skills.join(" · ")}</span>
        </span>
        {problem.attempts > 0 && (
          <span className="hidden shrink-0 text-xs text-muted sm:block">
            {plural(problem.attempts, "attempt")}
          </span>
        )}
        {problem.standing === "review" && (
          <span className="shrink-0" aria-hidden>
            <Tag tone="info">Review</Tag>
          </span>
        )}
        {problem.model_written && <Tag tone="info">Yours</Tag>}
        <DifficultyTag level={problem.difficulty} />
      </Link>
    </li>
  );
}
