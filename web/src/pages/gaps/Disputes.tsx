import { $api, type Schemas } from "../../api/client";
import { Button, Card, ErrorNotice, QuietButton } from "../../ui";
import { TOPICS } from "./Eligibility";
import { DISPUTES_ID, focusDisputes } from "./Overrule";

type Dispute = Schemas["Dispute"];

export function inWords({ claim, skill, alternatives }: Dispute) {
  const names = [skill, ...alternatives].join(" or ");
  return {
    not_asked: `The posting does not ask for ${names}`,
    not_mine: `I do not have ${names}`,
    optional: `${names} is optional`,
    required: `${names} is required`,
    no_condition: `The posting sets no such condition: ${TOPICS[skill as keyof typeof TOPICS]}`,
  }[claim];
}

export function useUndo(onSuccess?: () => void) {
  const request = $api.useMutation("delete", "/api/disputes/{dispute_id}", { onSuccess });
  const send = ({ id }: Dispute) => request.mutate({ params: { path: { dispute_id: id } } });
  return { send, isPending: request.isPending, error: request.error };
}

/** Always on the page, so that it can take the focus and announce the first dispute. */
export function Disputes({ disputes }: { disputes: Dispute[] }) {
  return (
    <div id={DISPUTES_ID} tabIndex={-1} aria-live="polite" className="outline-none empty:m-0">
      {disputes.length > 0 && (
        <Card title="What you have said">
          <ul aria-label="Your disputes" className="divide-y">
            {disputes.map((dispute) => (
              <Row key={dispute.id} dispute={dispute} />
            ))}
          </ul>
        </Card>
      )}
    </div>
  );
}

/** Beside a skill that is missing only because the student said so. */
export function Disowned({ dispute }: { dispute: Dispute }) {
  const undo = useUndo();
  return (
    <>
      <p className="flex flex-wrap items-center gap-1 text-sm text-muted">
        You said that you do not have {dispute.skill}.
        <QuietButton
          aria-label={`Count it again: ${dispute.skill}`}
          busy={undo.isPending}
          onClick={() => undo.send(dispute)}
        >
          Count it again
        </QuietButton>
      </p>
      <ErrorNotice error={undo.error} />
    </>
  );
}

function Row({ dispute }: { dispute: Dispute }) {
  const undo = useUndo(focusDisputes);
  return (
    <li className="space-y-1.5 py-2 first:pt-0 last:pb-0">
      <div className="flex items-center justify-between gap-3">
        <div className="min-w-0">
          <p>{inWords(dispute)}.</p>
          {dispute.claim === "not_mine" && (
            <p className="text-sm text-muted">
              For every posting and upload. Proof that you earn here from now on still counts.
            </p>
          )}
        </div>
        <Button
          className="shrink-0"
          aria-label={`Undo: ${inWords(dispute)}`}
          busy={undo.isPending}
          onClick={() => undo.send(dispute)}
        >
          Undo
        </Button>
      </div>
      <ErrorNotice error={undo.error} />
    </li>
  );
}
