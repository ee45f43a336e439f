import { Plus } from "lucide-react";
import { $api, type Schemas } from "../../api/client";
import {
  Button,
  Card,
  ErrorNotice,
  type Fields,
  Form,
  Input,
  MadeBy,
  QuietButton,
  Quote,
  Tag,
} from "../../ui";
import { useDispute } from "./Overrule";

type Suggestion = Schemas["OfferedRequirement"];

export function NotScored({
  report,
  suggestions,
}: {
  report: Schemas["TargetReport"];
  suggestions: Suggestion[];
}) {
  const counted = new Set(report.requirements.map((asked) => asked.skill));
  // A term shows at once. Its sentence comes with the review, which may be waiting for a model.
  const terms = report.unrecognised.posting.map(
    (skill): Suggestion =>
      suggestions.find((each) => each.skill === skill) ?? {
        skill,
        quote: skill,
        importance: "required",
        made_by: "rules",
      },
  );
  const open = [
    ...terms,
    ...suggestions.filter((each) => each.made_by === "model" && !terms.includes(each)),
  ].filter((each) => !counted.has(each.skill));
  const lists = [
    ["Soft skills to have a story for", report.soft_skills],
    ["On your resume, but unknown to Stepwell", report.unrecognised.resume],
  ] as const;
  const filled = lists.filter(([, terms]) => terms.length > 0);
  return (
    <Card title="Not scored">
      <div className="space-y-4">
        {open.length > 0 && (
          <div>
            <h3 className="text-sm font-medium">Does the posting ask for these too?</h3>
            <p className="text-sm text-muted">
              Stepwell could not be sure. Each counts only once you add it.
            </p>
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
        <AddByHand targetId={report.target_id} />
      </div>
    </Card>
  );
}

function AddByHand({ targetId }: { targetId: string }) {
  const accept = $api.useMutation("post", "/api/targets/{target_id}/requirements");
  function submit(field: Fields, form: HTMLFormElement) {
    const skill = field("skill").trim();
    if (!skill) return;
    accept.mutate(
      {
        params: { path: { target_id: targetId } },
        body: { skill, quote: skill, importance: "required" },
      },
      { onSuccess: () => form.reset() },
    );
  }
  return (
    <Form onSubmit={submit} className="space-y-2">
      <div className="flex items-end gap-2">
        <Input
          label="A requirement that was missed"
          name="skill"
          maxLength={200}
          className="min-w-0 flex-1"
        />
        <Button type="submit" busy={accept.isPending}>
          Count it
        </Button>
      </div>
      <ErrorNotice error={accept.error} />
    </Form>
  );
}

function Offer({ suggestion, targetId }: { suggestion: Suggestion; targetId: string }) {
  const accept = $api.useMutation("post", "/api/targets/{target_id}/requirements");
  const dismiss = useDispute(targetId);
  const { made_by: madeBy, skill, quote } = suggestion;
  return (
    <li className="space-y-1.5 py-3 last:pb-0">
      <div className="flex flex-wrap items-center gap-2">
        <span className="min-w-0 font-medium">{skill}</span>
        {madeBy === "model" && <MadeBy by="model" />}
      </div>
      {quote !== skill && <Quote>{quote}</Quote>}
      <div className="flex flex-wrap gap-2">
        {(["required", "preferred"] as const).map((importance) => (
          <Button
            key={importance}
            size="sm"
            aria-label={`Add ${skill} as ${importance}`}
            busy={accept.isPending && accept.variables.body.importance === importance}
            onClick={() =>
              accept.mutate({
                params: { path: { target_id: targetId } },
                body: { skill, quote, importance },
              })
            }
          >
            <Plus aria-hidden /> Add as {importance}
          </Button>
        ))}
        {madeBy === "rules" && (
          <QuietButton
            aria-label={`Not asked for: ${skill}`}
            busy={dismiss.request.isPending}
            onClick={() => dismiss.send({ skill, alternatives: [], claim: "not_asked" })}
          >
            Not asked for
          </QuietButton>
        )}
      </div>
      <ErrorNotice error={accept.error ?? dismiss.request.error} />
    </li>
  );
}
