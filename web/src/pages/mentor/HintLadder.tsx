import { Lightbulb } from "lucide-react";
import { $api, type Schemas } from "../../api/client";
import { Button, ErrorNotice, MadeBy } from "../../ui";
import { MentorText } from "./MentorText";

const RUNGS = ["A nudge", "Where it fails", "The concept", "An outline"];
const ASKS = ["Get a hint", "Show where it fails", "Explain the concept", "Outline the steps"];

export function HintLadder({
  attempt,
  taken,
}: {
  attempt: Schemas["Attempt"];
  taken: Schemas["Hint"][];
}) {
  const take = $api.useMutation("post", "/api/hints");
  const fresh = take.data;
  const hints = fresh ? [...taken.filter((hint) => hint.level < fresh.level), fresh] : taken;
  const level = hints.at(-1)?.level ?? 0;
  const offered = attempt.offer_help && !fresh && level < RUNGS.length;
  return (
    <div className="space-y-3">
      <ol aria-label="Hints" aria-live="polite" className="space-y-2 empty:hidden">
        {hints.map((hint) => (
          <li key={hint.level} className="space-y-1.5 rounded-lg border p-3 text-sm">
            <div className="flex flex-wrap items-center justify-between gap-2">
              <h3 className="font-medium">
                Hint {hint.level} of {RUNGS.length}: {RUNGS[hint.level - 1]?.toLowerCase()}
              </h3>
              <MadeBy by={hint.made_by} />
            </div>
            <MentorText>{hint.text}</MentorText>
            {hint.note && <p className="text-xs text-muted">{hint.note}</p>}
          </li>
        ))}
      </ol>
      {offered && (
        <p className="text-sm">
          This one is putting up a fight. Would {level ? "another" : "a"} hint help?
        </p>
      )}
      {level === RUNGS.length && fresh ? (
        <p className="text-sm text-muted">That was the last hint. The code is yours to write.</p>
      ) : (
        <Button
          variant={offered ? "primary" : "secondary"}
          busy={take.isPending}
          onClick={() => take.mutate({ body: { problem_id: attempt.problem_id } })}
        >
          {!take.isPending && <Lightbulb aria-hidden />}
          {ASKS[level] ?? "Look at this attempt"}
        </Button>
      )}
      <ErrorNotice error={take.error} />
    </div>
  );
}
