import { useEffect, useRef } from "react";
import { Link } from "react-router";
import type { Schemas } from "../../api/client";
import { formatDate, plural, ScoreRing } from "../../ui";
import { TargetTags } from "./TargetTags";

export function titleOf(target: { title: string | null; at: string }) {
  return target.title ?? `Posting of ${formatDate(target.at)}`;
}

function standing(target: Schemas["TargetSummary"]) {
  if (target.score === null) return "no skills recognised";
  return target.missing.length ? plural(target.missing.length, "gap") : "no gaps";
}

export function TargetList({
  targets,
  current,
}: {
  targets: Schemas["TargetSummary"][];
  current?: string;
}) {
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    const chosen = current && list.current?.querySelector<HTMLElement>("[aria-current]");
    // Only the list scrolls, and not the page.
    if (chosen) list.current?.scrollTo({ top: chosen.offsetTop - chosen.offsetHeight });
  }, [current]);
  return (
    <nav aria-label="Your targets">
      <ul
        ref={list}
        className="relative -m-1 grid max-h-64 grid-cols-1 gap-2 overflow-y-auto p-1 sm:grid-cols-2 lg:grid-cols-3"
      >
        {targets.map((target) => (
          <li key={target.id}>
            <Link
              to={`/gaps/${target.id}`}
              aria-current={target.id === current ? "page" : undefined}
              className="flex items-center gap-3 rounded-xl border bg-surface px-3 py-2 hover:bg-sunken aria-[current]:border-accent aria-[current]:bg-accent-soft"
            >
              <ScoreRing label="Score" value={target.score} size={40} />
              <span className="min-w-0">
                <span className="block truncate text-sm font-medium">{titleOf(target)}</span>
                <span className="block truncate text-xs text-muted">
                  {[target.company, standing(target)].filter(Boolean).join(" · ")}
                </span>
                <span className="mt-0.5 flex flex-wrap gap-1 empty:hidden">
                  <TargetTags target={target} />
                </span>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
