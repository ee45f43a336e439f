import { Circle, CircleCheck, CircleDashed, RotateCw } from "lucide-react";
import { Link } from "react-router";
import type { Schemas } from "../../api/client";
import { plural, Tag } from "../../ui";
import { DifficultyTag } from "./labels";

type Summary = Schemas["ProblemSummary"];

export const STANDINGS = {
  new: { label: "Not tried", Icon: Circle, colour: "text-edge" },
  tried: { label: "Tried", Icon: CircleDashed, colour: "text-warn" },
  solved: { label: "Solved", Icon: CircleCheck, colour: "text-good" },
  review: { label: "Due for review", Icon: RotateCw, colour: "text-info" },
};

export const isSolved = ({ standing }: Summary) => standing === "solved" || standing === "review";

export function ProblemRows(props: { label?: string; problems: Summary[]; language?: string }) {
  return (
    <ul aria-label={props.label} className="divide-y rounded-xl border bg-surface">
      {props.problems.map((problem) => (
        <Row key={problem.id} problem={problem} language={props.language} />
      ))}
    </ul>
  );
}

function Row({ problem, language }: { problem: Summary; language?: string }) {
  const { label, Icon, colour } = STANDINGS[problem.standing];
  return (
    <li className="first:*:rounded-t-xl last:*:rounded-b-xl">
      <Link
        to={`/practice/${encodeURIComponent(problem.id)}${language ? `?language=${language}` : ""}`}
        className="flex items-center gap-3 px-4 py-2.5 hover:bg-sunken"
      >
        <Icon className={`size-4.5 shrink-0 ${colour}`} role="img" aria-label={label} />
        <span className="min-w-0 grow items-baseline gap-3 sm:flex">
          <span className="block font-medium">{problem.title}</span>
          <span className="block text-xs text-muted">
            {[...problem.topics, problem.io === "stdin" && "Reads input"]
              .filter(Boolean)
              .join(" · ")}
          </span>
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
