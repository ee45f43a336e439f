import { Disclosure, LevelTag } from "../../ui";

const LEVELS = [
  ["listed", 40, "Your resume names it."],
  ["used", 60, "Your resume shows it in a job or a project."],
  ["practised", 80, "You solved problems or finished a project here."],
  ["verified", 100, "You passed its interview."],
] as const;

export function Formulas() {
  return (
    <Disclosure summary="How the two figures are worked out">
      <p>
        A required skill is worth 3 points and a preferred one 1. A choice, such as “Python or
        Java”, counts once. Skills named only in the description of the work count as preferred.
      </p>
      <p>
        <strong>Score</strong> is the share of those points for which you have any evidence.{" "}
        <strong>Strength</strong> gives each skill only part of its points, by how good that
        evidence is:
      </p>
      <ul className="grid grid-cols-[auto_auto_1fr] items-baseline gap-x-3 gap-y-1">
        {LEVELS.map(([level, share, meaning]) => (
          <li key={level} className="col-span-3 grid grid-cols-subgrid items-baseline">
            <span>
              <LevelTag level={level} />
            </span>
            <span className="text-right tabular-nums">{share}%</span>
            <span className="text-muted">{meaning}</span>
          </li>
        ))}
      </ul>
      <p>
        Evidence keeps its full worth for six months. After that, whatever it has above 40% halves
        every two years. The same resume, posting and progress always give the same figures, and no
        language model has a say in them.
      </p>
    </Disclosure>
  );
}
