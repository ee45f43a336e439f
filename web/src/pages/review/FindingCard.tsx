import { Check, Hammer, Pencil } from "lucide-react";
import { useState } from "react";
import { $api, queryClient, type Schemas } from "../../api/client";
import {
  Button,
  ButtonLink,
  Dialog,
  Disclosure,
  ErrorNotice,
  Form,
  QuietButton,
  Quote,
  Submit,
  Tag,
  TextArea,
} from "../../ui";
import { Words } from "../resume/Diff";
import { BulletBuilder, dropAnswers } from "./BulletBuilder";

export type Finding = Schemas["MarkedFinding"];

export const WEIGHTS = {
  high: ["bad", "Serious"],
  medium: ["warn", "Worth fixing"],
  low: ["neutral", "Minor"],
} as const;
const MOST_QUOTES = 8;

/** Stays pending until the review on screen is the new one. */
const refreshing = {
  meta: { quiet: true },
  onSuccess: () => queryClient.invalidateQueries(),
};

type Props = { finding: Finding; number?: number; target: string; onShow?: () => void };

export function FindingCard({ finding, number, target, onShow }: Props) {
  const [open, setOpen] = useState<"builder" | "editor">();
  const query = { target_id: target };
  const params = { query, path: { finding_id: finding.id } };
  const accept = $api.useMutation("put", "/api/resume-review/fixes/{fix_id}", refreshing);
  const dismiss = $api.useMutation(
    "put",
    "/api/resume-review/findings/{finding_id}/dismissal",
    refreshing,
  );
  const reword = $api.useMutation("put", "/api/resume-review/findings/{finding_id}/wording", {
    ...refreshing,
    onSuccess: async () => {
      dropAnswers(finding.id);
      await refreshing.onSuccess();
      setOpen(undefined);
    },
  });
  const { bullet, fixes, dismissed } = finding;
  const [tone, weight] = WEIGHTS[finding.weight];
  const quotes = [...new Set(finding.marks.map(({ text }) => text))];
  const shown = fixes.find((fix) => fix.after && (bullet || finding.kind === "left_out"));
  const sweeping = fixes.find((fix) => fix !== shown && fix.before.includes("\n"));
  const line = bullet?.text.replace(/^- /, "") ?? "";
  const isChoice = fixes.length > 2;
  return (
    <li
      id={`finding-${finding.id}`}
      tabIndex={-1}
      aria-label={finding.title}
      className="scroll-mt-20 space-y-2 rounded-xl border bg-surface p-4 text-sm [overflow-wrap:anywhere] focus:outline-2 focus:outline-accent"
    >
      <div className="flex items-start justify-between gap-2">
        <h3 className="min-w-0 font-semibold">
          {number && <span className="mr-1.5 tabular-nums text-muted">{number}.</span>}
          {finding.title}
          {finding.where && <span className="font-normal text-muted"> · {finding.where}</span>}
        </h3>
        <span className="shrink-0">
          <Tag tone={tone}>{weight}</Tag>
        </span>
      </div>
      {quotes.length > 0 && (
        <Quote>
          {quotes.slice(0, MOST_QUOTES).join(" · ")}
          {quotes.length > MOST_QUOTES && " …"}{" "}
          {onShow && (
            <button type="button" className="link whitespace-nowrap text-xs" onClick={onShow}>
              Show me
            </button>
          )}
        </Quote>
      )}
      <p>{finding.advice}</p>
      {shown && !dismissed && (
        <div className="space-y-1 rounded-lg border px-3 py-2">
          <Words before={shown.before} after={shown.after} />
        </div>
      )}
      {sweeping && !dismissed && (
        <Disclosure summary="What the fix changes">
          <Words before={sweeping.before} after={sweeping.after} />
        </Disclosure>
      )}
      <div className="flex flex-wrap items-center gap-1.5">
        {!dismissed &&
          fixes.map((fix, index) => (
            <Button
              key={fix.id}
              size="sm"
              variant={index === 0 && finding.kind !== "unbacked_skill" ? "primary" : "secondary"}
              busy={accept.isPending && accept.variables.params.path.fix_id === fix.id}
              disabled={accept.isPending && accept.variables.params.path.fix_id !== fix.id}
              onClick={() => accept.mutate({ params: { query, path: { fix_id: fix.id } } })}
            >
              {!isChoice && <Check aria-hidden />} {fix.label}
            </Button>
          ))}
        {!dismissed && finding.answers && (
          <Button
            size="sm"
            variant={fixes.length > 0 ? "secondary" : "primary"}
            onClick={() => setOpen("builder")}
          >
            <Hammer aria-hidden /> Build a better bullet
          </Button>
        )}
        {!dismissed && bullet && (
          <QuietButton onClick={() => setOpen("editor")}>
            <Pencil aria-hidden /> Reword it
          </QuietButton>
        )}
        {!dismissed && finding.needs_correction && (
          <ButtonLink
            size="sm"
            to={`/resume/read${finding.kind === "contact" && !finding.where ? "?edit=basics" : ""}`}
          >
            <Pencil aria-hidden /> Correct it
          </ButtonLink>
        )}
        {!dismissed && finding.kind === "unbacked_skill" && (
          <ButtonLink size="sm" to="/interviews">
            Prove one
          </ButtonLink>
        )}
        <QuietButton
          className="ml-auto"
          busy={dismiss.isPending}
          onClick={() => dismiss.mutate({ params, body: { dismissed: !dismissed } })}
        >
          {dismissed ? "Bring it back" : "Dismiss"}
        </QuietButton>
      </div>
      <ErrorNotice error={accept.error ?? dismiss.error} />
      {open === "builder" && (
        <Dialog title="Build a better bullet" onClose={() => setOpen(undefined)}>
          <Quote>{line}</Quote>
          <BulletBuilder
            name={finding.id}
            start={finding.answers}
            request={reword}
            onUse={(body) => reword.mutate({ params, body })}
          />
        </Dialog>
      )}
      {open === "editor" && (
        <Dialog title="Reword it" onClose={() => setOpen(undefined)}>
          <Form
            onSubmit={(field) =>
              reword.mutate({ params, body: { text: field("words"), made_by: "rules" } })
            }
          >
            <TextArea
              label="In your own words"
              name="words"
              hint="Write only what you could explain in an interview."
              required
              defaultValue={line}
            />
            <Submit request={reword}>Save</Submit>
          </Form>
        </Dialog>
      )}
    </li>
  );
}
