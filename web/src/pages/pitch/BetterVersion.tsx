import { Link } from "react-router";
import { $api } from "../../api/client";
import { Card, Loaded, MadeBy, Notice } from "../../ui";

function WithBlanks({ text }: { text: string }) {
  return [...text.matchAll(/\[[^\]]*\]|[^[]+/g)].map(({ 0: part, index }) =>
    part.startsWith("[") ? (
      <mark key={index} className="rounded bg-warn-soft px-1 text-warn">
        {part}
      </mark>
    ) : (
      part
    ),
  );
}

export function BetterVersion() {
  const better = $api.useQuery(
    "post",
    "/api/introductions/better-version",
    {},
    { refetchOnWindowFocus: false },
  );
  return (
    <Card title="A better version" actions={better.data && <MadeBy by={better.data.made_by} />}>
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
              It uses only what Stepwell remembers about you. Fill any blank yourself, or{" "}
              <Link className="link" to="/gaps">
                add your resume and a posting
              </Link>
              . Then say it your own way.
            </p>
          </div>
        )}
      </Loaded>
    </Card>
  );
}
