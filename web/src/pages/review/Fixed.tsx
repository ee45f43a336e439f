import { $api, type Schemas } from "../../api/client";
import { Disclosure, ErrorNotice, QuietButton } from "../../ui";

/** The fixes that were accepted, the latest first, so that a slip of the thumb can be undone. */
export function Fixed({ review: { fixed, version_id } }: { review: Schemas["ResumeReview"] }) {
  const decide = $api.useMutation("put", "/api/resume-versions/{version_id}/changes/{change_id}");
  if (fixed.length === 0) return null;
  return (
    <Disclosure summary="What you have fixed">
      <ul>
        {[...fixed].reverse().map(({ id, label, where, after, optional }) => (
          <li key={id} className="flex min-h-8 items-center justify-between gap-2">
            <span className="min-w-0">
              {label}{" "}
              <span className="line-clamp-1 text-xs text-muted">{(where && after) || where}</span>
            </span>
            {optional && version_id && (
              <QuietButton
                aria-label={`Undo: ${label}`}
                onClick={() =>
                  decide.mutate({
                    params: { path: { version_id, change_id: id } },
                    body: { accepted: false },
                  })
                }
              >
                Undo
              </QuietButton>
            )}
          </li>
        ))}
      </ul>
      <ErrorNotice error={decide.error} />
    </Disclosure>
  );
}
