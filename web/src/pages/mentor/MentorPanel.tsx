import { $api, type Schemas } from "../../api/client";
import { Card, Loaded, Notice } from "../../ui";
import { AskMentor } from "./AskMentor";
import { HintLadder } from "./HintLadder";
import { MentorText } from "./MentorText";
import { Suggestion } from "./NextProblemCard";
import { ObservationNote } from "./ObservationNote";

type Attempt = Schemas["Attempt"];

/** What the mentor has to say about the latest attempt at a problem. */
export function MentorPanel({ problemId, attempt }: { problemId: string; attempt?: Attempt }) {
  return (
    <Card title="Mentor">
      {attempt ? (
        <Advice key={attempt.id} problemId={problemId} attempt={attempt} />
      ) : (
        <p className="text-sm text-muted">
          Submit what you have, even a start. Hints are built from your own code, and the mentor
          adapts to how you work. It counts time and edits, never keystrokes.
        </p>
      )}
    </Card>
  );
}

function Advice({ problemId, attempt }: { problemId: string; attempt: Attempt }) {
  const guidance = $api.useQuery("get", "/api/hints", {
    params: { query: { problem_id: problemId } },
  });
  const { praise } = attempt;
  return (
    <div className="space-y-4">
      {praise && (
        <>
          <Notice tone="good">{praise.text}</Notice>
          <div className="text-sm">
            <h3 className="font-medium">One improvement</h3>
            <MentorText>{praise.improvement}</MentorText>
          </div>
        </>
      )}
      {attempt.patterns.map((seen) => (
        <ObservationNote key={seen.pattern} attemptId={attempt.id} observation={seen} />
      ))}
      {attempt.encouragement && <Notice tone="accent">{attempt.encouragement}</Notice>}
      {praise && (
        <div className="border-t pt-3">
          <Suggestion />
        </div>
      )}
      <Loaded query={guidance}>
        {(given) => (
          <>
            {!praise && <HintLadder attempt={attempt} taken={given.hints} />}
            {(!praise || given.can_ask) && <AskMentor problemId={problemId} guidance={given} />}
          </>
        )}
      </Loaded>
    </div>
  );
}
