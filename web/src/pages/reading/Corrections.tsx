import { Sparkles } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import { Button, Card, ErrorNotice, MadeBy, QuietButton, Quote, Tag } from "../../ui";

const STANDINGS = {
  applied: "",
  not_needed: "No longer needed",
  replaced: "Your newer resume stands",
  absent: "Not in this resume",
  corrected_again: "Corrected again since",
};

export function Corrections({ corrections }: { corrections: Schemas["KeptCorrection"][] }) {
  const undo = $api.useMutation("delete", "/api/resume-reading/corrections/{correction_id}");
  if (corrections.length === 0) return null;
  return (
    <Card title="Your corrections">
      <p className="text-sm text-muted">
        Each applies to a new upload too, for as long as it says what you corrected.
      </p>
      <ul className="mt-2 divide-y text-sm">
        {corrections.map(({ id, description, standing, was, yours }) => (
          <li key={id} className="flex items-center justify-between gap-2 py-1.5">
            <span className="min-w-0 [overflow-wrap:anywhere]">
              {description} {STANDINGS[standing] && <Tag>{STANDINGS[standing]}</Tag>}
              <span className="block text-muted">
                {was && <del>{was}</del>}
                {was && yours && " → "}
                {yours}
              </span>
            </span>
            <QuietButton
              className="shrink-0"
              aria-label={`Undo: ${[description, yours || was].filter(Boolean).join(", ")}`}
              disabled={undo.isPending}
              onClick={() => undo.mutate({ params: { path: { correction_id: id } } })}
            >
              Undo
            </QuietButton>
          </li>
        ))}
      </ul>
      <ErrorNotice error={undo.error} />
    </Card>
  );
}

export function Suggestions() {
  const [settled, setSettled] = useState<string[]>([]);
  const ask = $api.useMutation("post", "/api/resume-reading/suggestions", {
    meta: { quiet: true },
    onSuccess: () => setSettled([]),
  });
  const accept = $api.useMutation("post", "/api/resume-reading/corrections");
  const settle = (description: string) => setSettled((earlier) => [...earlier, description]);
  const open = ask.data?.filter(({ description }) => !settled.includes(description));
  const actions = open?.length ? (
    <MadeBy by="model" />
  ) : (
    <Button size="sm" busy={ask.isPending} onClick={() => ask.mutate({})}>
      <Sparkles aria-hidden /> Look for missed items
    </Button>
  );
  return (
    <Card title="Anything missed?" actions={actions}>
      <p className="text-sm text-muted" role="status">
        {open?.length === 0
          ? "The model has nothing more to suggest."
          : "A language model can reread your resume. Nothing changes until you accept it."}
      </p>
      <ul className="divide-y">
        {open?.map(({ description, quote, correction }) => (
          <li key={description} className="space-y-2 py-3 last:pb-0">
            <p className="text-sm font-medium">{description}</p>
            <Quote>{quote}</Quote>
            <div className="flex gap-2">
              <Button
                size="sm"
                disabled={accept.isPending}
                onClick={() =>
                  accept.mutate({ body: correction }, { onSuccess: () => settle(description) })
                }
              >
                Accept
              </Button>
              <QuietButton onClick={() => settle(description)}>Dismiss</QuietButton>
            </div>
          </li>
        ))}
      </ul>
      <ErrorNotice error={ask.error ?? accept.error} />
    </Card>
  );
}
