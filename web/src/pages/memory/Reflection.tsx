import { useMutationState } from "@tanstack/react-query";
import { $api } from "../../api/client";
import { Button, Card, ErrorNotice, MadeBy } from "../../ui";
import { Markdown } from "../../ui/Markdown";

export function Reflection() {
  const ask = $api.useMutation("post", "/api/reflection", { meta: { quiet: true } });
  // A reflection may tell of what has just been forgotten, corrected or imported.
  const revised = useMutationState({
    filters: { status: "success", predicate: (mutation) => !mutation.meta?.quiet },
    select: (mutation) => mutation.state.submittedAt,
  });
  const current = revised.every((at) => at < ask.submittedAt) ? ask.data : undefined;
  return (
    <Card title="What have you noticed about me?">
      <div className="space-y-3 text-sm" aria-live="polite">
        {!current ? (
          <p className="text-muted">A short look back over your history, and what to do next.</p>
        ) : (
          <>
            {current.made_by === "model" ? (
              <Markdown>{current.text}</Markdown>
            ) : (
              <p className="whitespace-pre-line">{current.text}</p>
            )}
            <MadeBy by={current.made_by} />
            {current.note && <p className="text-xs text-muted">{current.note}</p>}
          </>
        )}
        <ErrorNotice error={ask.error} />
        <Button busy={ask.isPending} onClick={() => ask.mutate({})}>
          {current ? "Ask again" : "Ask Stepwell"}
        </Button>
      </div>
    </Card>
  );
}
