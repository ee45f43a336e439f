import { X } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import { Button, ErrorNotice, QuietButton } from "../../ui";
import { inWords, useUndo } from "./Disputes";

type Props = { report: Schemas["TargetReport"] };

/** The row has moved and the score may be off the screen, so this says what happened. */
export function JustSaid({ report }: Props) {
  const { data } = $api.useQuery("get", "/api/resume-reading");
  return data ? <Newest report={report} corrections={data.corrections} /> : null;
}

function Newest({ report, corrections }: Props & { corrections: Schemas["KeptCorrection"][] }) {
  const dispute = useUndo();
  const correction = $api.useMutation("delete", "/api/resume-reading/corrections/{correction_id}");
  const said = [
    ...report.disputes.map((each) => ({
      id: each.id,
      words: inWords(each),
      undo: () => dispute.send(each),
    })),
    ...corrections.map(({ id, description }) => ({
      id,
      words: description,
      undo: () => correction.mutate({ params: { path: { correction_id: id } } }),
    })),
  ];
  // An added requirement has no note, but it ends the last one, whose score it changes.
  const added = report.requirements.filter((each) => each.accepted).map(({ skill }) => skill);
  const ids = [...said.map(({ id }) => id), ...added];
  const [seen, setSeen] = useState(ids);
  const [shownId, setShownId] = useState<string>();
  const fresh = ids.find((id) => !seen.includes(id));
  if (fresh) {
    setSeen([...seen, ...ids]);
    setShownId(fresh);
  }
  const shown = said.find(({ id }) => id === shownId);
  if (!shown) return null;
  return (
    <div className="sticky bottom-3 z-10 space-y-2 rounded-xl border border-accent bg-surface px-3.5 py-2 text-sm shadow-lg">
      <div className="flex items-center gap-2">
        <p role="status" className="min-w-0 flex-1">
          Noted: “{shown.words}”{report.score !== null && `. Your score is ${report.score}`}.
        </p>
        <Button size="sm" busy={dispute.isPending || correction.isPending} onClick={shown.undo}>
          Take it back
        </Button>
        <QuietButton aria-label="Hide this note" onClick={() => setShownId(undefined)}>
          <X aria-hidden />
        </QuietButton>
      </div>
      <ErrorNotice error={dispute.error ?? correction.error} />
    </div>
  );
}
