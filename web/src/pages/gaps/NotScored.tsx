import { Plus } from "lucide-react";
import { $api, type Schemas } from "../../api/client";
import { Button, Card, ErrorNotice, MadeBy, Quote, Tag } from "../../ui";

type Suggestion = Schemas["OfferedRequirement"];

export function NotScored({
  report,
  suggestions,
}: {
  report: Schemas["TargetReport"];
  suggestions: Suggestion[];
}) {
  const counted = new Set(report.requirements.map((asked) => asked.skill));
  const open = suggestions.filter((suggestion) => !counted.has(suggestion.skill));
  const offered = new Set(open.map((suggestion) => suggestion.skill));
  const lists = [
    ["Soft skills to have a story for", report.soft_skills],
    [
      "In the posting, but unknown to Stepwell",
      report.unrecognised.posting.filter((term) => !offered.has(term)),
    ],
    ["On your resume, but unknown to Stepwell", report.unrecognised.resume],
  ] as const;
  const filled = lists.filter(([, terms]) => terms.length > 0);
  if (open.length === 0 && filled.length === 0) return null;
  return (
    <Card title="Not scored">
      <div className="space-y-4">
        {open.length > 0 && (
          <div>
            <h3 className="text-sm font-medium">Does the posting ask for these too?</h3>
            <p className="text-sm text-muted">Each counts only once you add it.</p>
            <ul className="divide-y">
              {open.map((each) => (
                <Offer key={each.skill} suggestion={each} targetId={report.target_id} />
              ))}
            </ul>
          </div>
        )}
        {filled.map(([title, terms]) => (
          <div key={title} className="space-y-1.5">
            <h3 className="text-sm font-medium">{title}</h3>
            <ul className="flex flex-wrap gap-1.5">
              {terms.map((term) => (
                <li key={term}>
                  <Tag>{term}</Tag>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </Card>
  );
}

function Offer({ suggestion, targetId }: { suggestion: Suggestion; targetId: string }) {
  const accept = $api.useMutation("post", "/api/targets/{target_id}/requirements");
  const { made_by: madeBy, ...body } = suggestion;
  return (
    <li className="space-y-1.5 py-3 last:pb-0">
      <div className="flex flex-wrap items-center gap-2">
        <span className="font-medium">{body.skill}</span>
        {madeBy === "model" && <MadeBy by="model" />}
        <Button
          size="sm"
          className="ml-auto"
          aria-label={`Add ${body.skill} as ${body.importance}`}
          busy={accept.isPending}
          onClick={() => accept.mutate({ params: { path: { target_id: targetId } }, body })}
        >
          <Plus aria-hidden /> Add as {body.importance}
        </Button>
      </div>
      <Quote>{body.quote}</Quote>
      <ErrorNotice error={accept.error} />
    </li>
  );
}
