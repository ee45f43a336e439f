import { SearchX } from "lucide-react";
import { useSearchParams } from "react-router";
import { $api, type Schemas } from "../../api/client";
import { Button, Empty, Input, Loaded, Meter, Options, Page, plural, Select } from "../../ui";
import { NextProblemCard } from "../mentor/NextProblemCard";
import { DIFFICULTIES, DIFFICULTY_TONES } from "./labels";
import { useLanguages } from "./languages";
import { ProblemPath } from "./ProblemPath";
import { isSolved, ProblemRows, STANDINGS } from "./ProblemRows";

type Summary = Schemas["ProblemSummary"];

export default function ProblemListPage() {
  const problems = $api.useQuery("get", "/api/problems");
  return (
    <Page
      title="Practice"
      lead="Solve problems in C, C++, Java, JavaScript, Python or SQL. The judge looks for the input that breaks your code, and measures how it grows."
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
  const languages = useLanguages().all;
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

  const patterns = $api.useQuery("get", "/api/problem-patterns").data;
  const stepOf = ({ pattern }: Summary) => patterns?.find(({ id }) => id === pattern)?.title;
  const words = chosen("q").toLowerCase().split(/\s+/);
  const labels = (names: string[]) =>
    languages.filter(({ name }) => names.includes(name)).map(({ label }) => label);
  const skillsOf = (problem: Summary) => [...problem.skills, ...labels(problem.languages)];
  const namesOf = (problem: Summary) => [
    problem.title,
    ...skillsOf(problem),
    ...problem.known_as,
    stepOf(problem) ?? "",
    problem.io === "stdin" ? "reads input stdin" : "",
  ];
  const hasWords = (text: string) => words.every((word) => text.toLowerCase().includes(word));
  // "Two sum" is one problem's name, and not every sum that needs two pointers.
  const named = problems.filter((problem) => namesOf(problem).some(hasWords));
  const found = named.length
    ? named
    : problems.filter((problem) => hasWords(namesOf(problem).join(" ")));
  const shown = found.filter((problem) => {
    return (
      ["", problem.difficulty].includes(chosen("difficulty")) &&
      ["", ...problem.languages].includes(chosen("language")) &&
      ["", problem.standing, isSolved(problem) && "solved"].includes(chosen("status")) &&
      ["", ...skillsOf(problem)].includes(chosen("skill"))
    );
  });
  const skills = new Set([...problems.flatMap((problem) => problem.topics), chosen("skill")]);

  return (
    <div className="space-y-4">
      <search className="grid grid-cols-2 gap-3 md:grid-cols-6">
        <Input
          label="Search"
          type="search"
          className="col-span-2"
          placeholder="A title, a skill, or a name such as LRU"
          value={chosen("q")}
          onChange={(event) => choose("q", event.target.value)}
        />
        {menu("difficulty", "Difficulty", Object.entries(DIFFICULTIES))}
        {menu(
          "language",
          "Language",
          languages.map(({ name, label }) => [name, label]),
        )}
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
      {filters.size === 0 ? (
        <ProblemPath problems={problems} />
      ) : shown.length ? (
        <ProblemRows label="Problems" problems={shown} language={chosen("language")} />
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
