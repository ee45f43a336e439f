import { Link } from "react-router";
import { $api } from "../../api/client";
import { Button, Card, Loaded, MadeBy, Notice, WithBlanks } from "../../ui";

export function BetterVersion({ onUse }: { onUse: (text: string) => void }) {
  const better = $api.useQuery("post", "/api/introductions/better-version", {});
  const all = better.data?.lines ?? [];
  const blanks = all.filter(({ text }) => text.includes("[")).length;
  const isOutline = blanks > all.length / 2;
  return (
    <Card
      title={isOutline ? "An outline to fill in" : "A better version"}
      actions={better.data && <MadeBy by={better.data.made_by} />}
    >
      <Loaded query={better}>
        {({ lines, notice }) => (
          <div className="space-y-3">
            {notice && <Notice tone="warn">{notice}</Notice>}
            {lines.map(({ topic, text, source }) => (
              <div key={topic} className="grid items-baseline gap-x-6 md:grid-cols-[1fr_12rem]">
                <p className="min-w-0">
                  <WithBlanks text={text} />
                </p>
                {source && <p className="text-xs text-muted">From {source}</p>}
              </div>
            ))}
            <p className="border-t pt-3 text-sm text-muted">
              It uses only what Stepwell remembers about you.{" "}
              {blanks > 0 && (
                <>
                  Fill the blanks yourself, or{" "}
                  <Link className="link" to="/gaps">
                    add your resume and a posting
                  </Link>
                  .{" "}
                </>
              )}
              Say it your own way.
            </p>
            <Button onClick={() => onUse(lines.map(({ text }) => text).join(" "))}>
              Use it as my draft
            </Button>
          </div>
        )}
      </Loaded>
    </Card>
  );
}
