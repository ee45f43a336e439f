import { $api } from "../../api/client";
import { Button, Card, ErrorNotice, MadeBy } from "../../ui";
import { Markdown } from "../../ui/Markdown";

export function Reflection() {
  const ask = $api.useMutation("post", "/api/reflection", { meta: { quiet: true } });
  return (
    <Card title="What have you noticed about me?">
      <div className="space-y-3 text-sm" aria-live="polite">
        {!ask.data ? (
          <p className="text-muted">A short look back over your history, and what to do next.</p>
        ) : (
          <>
            {ask.data.made_by === "model" ? (
              <Markdown>{ask.data.text}</Markdown>
            ) : (
              <p className="whitespace-pre-line">{ask.data.text}</p>
            )}
            <MadeBy by={ask.data.made_by} />
            {ask.data.note && <p className="text-xs text-muted">{ask.data.note}</p>}
          </>
        )}
        <ErrorNotice error={ask.error} />
        <Button busy={ask.isPending} onClick={() => ask.mutate({})}>
          {ask.data ? "Ask again" : "Ask Stepwell"}
        </Button>
      </div>
    </Card>
  );
}
