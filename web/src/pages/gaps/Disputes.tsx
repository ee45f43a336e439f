import { $api, type Schemas } from "../../api/client";
import { Button, Card, ErrorNotice } from "../../ui";
import { DISPUTES_ID } from "./Overrule";

type Dispute = Schemas["Dispute"];

function inWords({ claim, skill, alternatives }: Dispute) {
  const names = [skill, ...alternatives].join(" or ");
  return {
    not_asked: `The posting does not ask for ${names}`,
    not_mine: `I do not have ${names}`,
    optional: `${names} is optional`,
  }[claim];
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

function Row({ dispute }: { dispute: Dispute }) {
  const undo = $api.useMutation("delete", "/api/disputes/{dispute_id}", {
    onSuccess: () => document.getElementById(DISPUTES_ID)?.focus({ preventScroll: true }),
  });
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
          onClick={() => undo.mutate({ params: { path: { dispute_id: dispute.id } } })}
        >
          Undo
        </Button>
      </div>
      <ErrorNotice error={undo.error} />
    </li>
  );
}
