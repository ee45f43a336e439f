import { Lightbulb } from "lucide-react";
import { $api, type Schemas } from "../../api/client";
import { Button, Disclosure, ErrorNotice, MadeBy, Tag } from "../../ui";
import { MentorText } from "./MentorText";

const RUNGS = ["A nudge", "Where it fails", "The concept", "An outline"];
const ASKS = ["Get a hint", "Show where it fails", "Explain the concept", "Outline the steps"];

type Props = {
  problemId: string;
  taken: Schemas["Hint"][];
  /** The latest. Before there is one, only the first hint can be had. */
  attempt?: Schemas["Attempt"];
  earlier?: Schemas["Attempt"][];
  isEdited?: boolean;
};

export function HintLadder({ problemId, taken, attempt, earlier = [], isEdited }: Props) {
  const take = $api.useMutation("post", "/api/hints");
  const fresh = take.data;
  const hints = fresh ? [...taken.filter((hint) => hint.level < fresh.level), fresh] : taken;
  const level = hints.at(-1)?.level ?? 0;
  const offered = attempt?.offer_help && !fresh && level < RUNGS.length;
  const outdated = ({ attempt_id: id }: Schemas["Hint"]) => {
    if (!id) return attempt && "Before your first attempt";
    if (id === attempt?.id) return isEdited && `On attempt ${attempt.attempt_number}, edited since`;
    const number = earlier.find((each) => each.id === id)?.attempt_number;
    return number ? `On older code: attempt ${number}` : "On older code";
  };
  return (
    <div className="space-y-3">
      <ol aria-label="Hints" aria-live="polite" className="space-y-2 empty:hidden">
        {hints.map((hint) => (
          <li
            key={hint.level}
            className={`space-y-1.5 rounded-lg border p-3 text-sm ${outdated(hint) ? "border-dashed text-muted" : ""}`}
          >
            <div className="flex flex-wrap items-center justify-between gap-2">
              <h3 className="font-medium">
                Hint {hint.level} of {RUNGS.length}: {RUNGS[hint.level - 1]?.toLowerCase()}
              </h3>
              <span className="flex flex-wrap gap-1.5">
                {outdated(hint) && <Tag tone="warn">{outdated(hint)}</Tag>}
                <MadeBy by={hint.made_by} />
              </span>
            </div>
            {/* Folded, or four hints would push the statement off the screen. */}
            {hint.level === level ? (
              <MentorText>{hint.text}</MentorText>
            ) : (
              <Disclosure summary="Read it again">
                <MentorText>{hint.text}</MentorText>
              </Disclosure>
            )}
            {hint.note && <p className="text-xs text-muted">{hint.note}</p>}
          </li>
        ))}
      </ol>
      {offered && (
        <p className="text-sm">
          This one is putting up a fight. Would {level ? "another" : "a"} hint help?
        </p>
      )}
      {!attempt && level > 0 ? (
        <p className="text-sm text-muted">The next hint needs an attempt to look at.</p>
      ) : level === RUNGS.length && fresh ? (
        <p className="text-sm text-muted">That was the last hint. The code is yours to write.</p>
      ) : (
        <Button
          variant={offered ? "primary" : "secondary"}
          busy={take.isPending}
          onClick={() => take.mutate({ body: { problem_id: problemId } })}
        >
          {!take.isPending && <Lightbulb aria-hidden />}
          {attempt ? (ASKS[level] ?? "Look at this attempt") : "Help me start"}
        </Button>
      )}
      <ErrorNotice error={take.error} />
    </div>
  );
}
