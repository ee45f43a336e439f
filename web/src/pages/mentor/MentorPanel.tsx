import { $api, type Schemas } from "../../api/client";
import { Card, Loaded, Notice } from "../../ui";
import { AskMentor } from "./AskMentor";
import { HintLadder } from "./HintLadder";
import { MentorText } from "./MentorText";
import { Suggestion } from "./NextProblemCard";
import { ObservationNote } from "./ObservationNote";

type Attempt = Schemas["Attempt"];

type Props = {
  problemId: string;
  attempt?: Attempt;
  earlier: Attempt[];
  /** The editor no longer holds that attempt's code. */
  isEdited: boolean;
};

/** What the mentor has to say about the latest attempt at a problem. */
export function MentorPanel({ attempt, ...props }: Props) {
  return (
    <Card title="Mentor">
      {attempt ? <Advice key={attempt.id} attempt={attempt} {...props} /> : <Opening {...props} />}
    </Card>
  );
}

function useGuidance(problemId: string) {
  return $api.useQuery("get", "/api/hints", { params: { query: { problem_id: problemId } } });
}

function Opening({ problemId }: { problemId: string }) {
  const guidance = useGuidance(problemId);
  return (
    <div className="space-y-3">
      <p className="text-sm text-muted">
        Submit what you have, even a start. Hints are built from your own code, and the mentor
        adapts to how you work. It counts time and edits, never keystrokes.
      </p>
      <Loaded query={guidance}>
        {({ hints }) => <HintLadder problemId={problemId} taken={hints} />}
      </Loaded>
    </div>
  );
}

function Advice({ problemId, attempt, earlier, isEdited }: Props & { attempt: Attempt }) {
  const guidance = useGuidance(problemId);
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
            {!praise && (
              <HintLadder {...{ problemId, attempt, earlier, isEdited }} taken={given.hints} />
            )}
            {(!praise || given.can_ask) && <AskMentor problemId={problemId} guidance={given} />}
          </>
        )}
      </Loaded>
    </div>
  );
}
