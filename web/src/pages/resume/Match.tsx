import { ArrowRight } from "lucide-react";
import { Link } from "react-router";
import { Card, ScoreRing } from "../../ui";
import type { Version } from "./version";

const MEASURES = [
  ["score", "Score", "skills covered"],
  ["strength", "Strength", "how well proven"],
] as const;

export function Match({ version: { match_before, match_after } }: { version: Version }) {
  if (!match_before || !match_after) return null;
  return (
    <Card title="Against this posting, before and after">
      <div className="flex flex-wrap gap-x-8 gap-y-3">
        {MEASURES.map(([key, name, meaning]) => (
          <div key={key} className="flex items-center gap-2">
            <ScoreRing label={`${name} before`} value={match_before[key]} size={44} />
            <ArrowRight className="size-4 text-muted" aria-hidden />
            <ScoreRing label={`${name} after`} value={match_after[key]} size={56} />
            <p className="text-sm leading-tight">
              <span className="block font-medium">{name}</span>
              <span className="text-xs text-muted">{meaning}</span>
            </p>
          </div>
        ))}
      </div>
      <p className="mt-3 text-sm text-muted">
        Only what the page shows counts.{" "}
        {match_after.missing.length > 0 && (
          <>
            It does not show {match_after.missing.join(", ")}, and Stepwell adds no skill without
            proof.{" "}
            <Link to="/roadmap" className="link">
              See your roadmap
            </Link>
          </>
        )}
      </p>
    </Card>
  );
}
