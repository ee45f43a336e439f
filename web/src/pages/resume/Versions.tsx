import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import { Button, Card, Confirm, ErrorNotice, QuietButton, Tag, timeAgo } from "../../ui";
import { about } from "./version";

type Summary = Schemas["ResumeVersionSummary"];
type Props = { shown: string; versions: Summary[]; onShow: (version?: string) => void };

export function Versions({ shown, versions, onShow }: Props) {
  const [doomed, setDoomed] = useState<Summary | null>(null);
  const restore = $api.useMutation("post", "/api/resume-versions/{version_id}/restore", {
    onSuccess: () => onShow(),
  });
  const remove = $api.useMutation("delete", "/api/resume-versions/{version_id}", {
    onSuccess: () => setDoomed(null),
  });
  return (
    <Card title="Versions">
      <ul className="divide-y text-sm">
        {versions.map((version, age) => (
          <li
            key={version.id}
            aria-label={`Version ${version.number}`}
            className="flex flex-wrap items-center justify-between gap-2 py-2 first:pt-0 last:pb-0"
          >
            <p>
              <span className="font-medium">Version {version.number}</span>{" "}
              <span className="text-muted">
                · {timeAgo(version.created_at)}
                {version.restored_from && ` · restored from version ${version.restored_from}`}
              </span>{" "}
              {version.id === shown && <Tag tone="accent">Showing</Tag>}
            </p>
            <div className="flex gap-1">
              {version.id !== shown && (
                <QuietButton onClick={() => onShow(age ? version.id : undefined)}>View</QuietButton>
              )}
              {age > 0 && (
                <Button
                  size="sm"
                  disabled={restore.isPending}
                  onClick={() => restore.mutate(about(version))}
                >
                  Restore
                </Button>
              )}
              <QuietButton onClick={() => setDoomed(version)}>Delete</QuietButton>
            </div>
          </li>
        ))}
      </ul>
      <ErrorNotice error={restore.error} />
      {doomed && (
        <Confirm
          title={`Delete version ${doomed.number}?`}
          action="Delete version"
          request={remove}
          onConfirm={() => remove.mutate(about(doomed))}
          onClose={() => setDoomed(null)}
        >
          Edits that are only in this version go with it. Your upload and your badges stay.
        </Confirm>
      )}
    </Card>
  );
}
