import { Check, Pencil, ShieldCheck, X } from "lucide-react";
import { useEffect, useRef } from "react";
import {
  Button,
  ButtonLink,
  Card,
  Checkbox,
  Disclosure,
  Empty,
  ErrorNotice,
  Input,
  MadeBy,
  Notice,
  plural,
  QuietButton,
  Quote,
  Tag,
} from "../../ui";
import { SaveTrouble } from "../../ui/TwoCopies";
import { Diff } from "./Diff";
import { Editor, useEditing } from "./Editor";
import { type Change, describeOptions, useDecision, useOptions, type Version } from "./version";

const STATUSES = {
  accepted: ["good", "In your resume"],
  proposed: ["warn", "Your call"],
  rejected: ["neutral", "Left out"],
  lapsed: ["bad", "No longer holds"],
} as const;
// A fix often takes something out, so it is not "in your resume".
const FIX_STATUSES: Record<string, string> = { accepted: "Made", rejected: "Undone" };
const LONGEST_SHOWN = 3;
const GROUPS: [string, (Change["kind"] | "disowned")[]][] = [
  ["What you do not have", ["disowned"]],
  ["What you have proved", ["skill", "badge", "project"]],
  ["From the review", ["fix"]],
  ["Wording", ["rewrite", "edit"]],
  ["Order", ["order"]],
];

const isDisowning = (change: Change) => change.id.startsWith("disowned-");

export function Changes({ version, onAdvice }: { version: Version; onAdvice: () => void }) {
  const { changes, discarded, model_failure } = version;
  return (
    <>
      {model_failure && (
        <Notice tone="warn">No new wording was suggested this time. {model_failure}</Notice>
      )}
      {changes.length === 0 && (
        <Empty
          icon={ShieldCheck}
          title="Nothing to add yet"
          action={
            <>
              <Button onClick={onAdvice}>Improve my bullets</Button>
              <ButtonLink to="/interviews">Verify a skill</ButtonLink>
            </>
          }
        >
          Each interview that you pass, and each roadmap project, will appear here. Until then, see
          the advice on your bullets.
        </Empty>
      )}
      {GROUPS.map(([title, kinds]) => {
        const own = changes.filter((change) =>
          kinds.includes(isDisowning(change) ? "disowned" : change.kind),
        );
        if (own.length === 0) return null;
        return (
          <Card key={title} title={title}>
            <ul className="divide-y">
              {own.map((change) => (
                <ChangeItem key={change.id} version={version} change={change} />
              ))}
            </ul>
            {own.some(({ kind }) => kind === "badge") && <BadgeSection version={version} />}
          </Card>
        );
      })}
      {discarded.length > 0 && (
        <Disclosure
          summary={`${plural(discarded.length, "rewrite")} failed the check for new facts`}
        >
          {discarded.map(({ line, reason }) => (
            <div key={line + reason}>
              <Quote>{line}</Quote>
              <p className="pl-3.5">{reason}</p>
            </div>
          ))}
        </Disclosure>
      )}
    </>
  );
}

function ChangeItem({ version, change }: { version: Version; change: Change }) {
  const [editing, setEditing] = useEditing(version, change.id);
  const { decide, busy, error } = useDecision(version, change.id);
  const isRemoved = isDisowning(change) && change.status === "accepted";
  const [tone, status] = isRemoved ? (["good", "Taken out"] as const) : STATUSES[change.status];
  const fixStatus = change.kind === "fix" && FIX_STATUSES[change.status];
  const hidden = change.kind === "badge" && !version.options.show_badges;
  const open =
    version.is_latest && change.optional && change.status !== "lapsed" && !hidden && !editing;
  // The first button stays mounted as its meaning flips, so the keyboard keeps its place.
  const accepts = change.status !== "accepted";
  const set = (accepted: boolean) => {
    if (!busy) decide({ accepted }).catch(() => {});
  };
  return (
    <li
      aria-label={`${change.title}: ${change.where}`}
      className="space-y-2 py-3 first:pt-0 last:pb-0"
    >
      <div className="flex items-start justify-between gap-2">
        <h3 className="min-w-0 text-sm font-medium">
          {change.title} <span className="font-normal text-muted">· {change.where}</span>
        </h3>
        <span className="shrink-0">
          <Tag tone={tone}>{fixStatus || status}</Tag>
        </span>
      </div>
      {change.kind === "fix" && change.before.split("\n").length > LONGEST_SHOWN ? (
        <Disclosure summary="What it changed">
          <Diff change={change} />
        </Disclosure>
      ) : (
        <Diff change={change} />
      )}
      {editing && (
        <Editor
          version={version}
          id={change.id}
          text={change.after}
          onClose={() => setEditing(false)}
        />
      )}
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p className="min-w-48 flex-1 text-xs text-muted">
          {change.source} {change.made_by === "model" && <MadeBy by="model" />}
        </p>
        {open && (
          <div className="flex gap-1" aria-busy={busy}>
            <Button
              size="sm"
              variant={change.status === "proposed" ? "primary" : "ghost"}
              onClick={() => set(accepts)}
            >
              {accepts ? <Check aria-hidden /> : <X aria-hidden />} {accepts ? "Accept" : "Reject"}
            </Button>
            {change.editable && (
              <QuietButton onClick={() => setEditing(true)}>
                <Pencil aria-hidden /> Edit
              </QuietButton>
            )}
            {change.status === "proposed" && (
              <QuietButton onClick={() => set(false)}>
                <X aria-hidden /> Reject
              </QuietButton>
            )}
          </div>
        )}
      </div>
      <ErrorNotice error={error} />
    </li>
  );
}

function BadgeSection({ version }: { version: Version }) {
  const { options, change, saving } = useOptions(version);
  // Only a heading that was typed here is sent, or leaving the box would undo another tab's.
  const typed = useRef(false);
  const box = useRef<HTMLInputElement>(null);
  const heading = version.options.badge_heading;
  const isSettled = !saving.isPending && !saving.clash && !saving.error;
  useEffect(() => {
    if (box.current && isSettled && !typed.current) box.current.value = heading;
  }, [heading, isSettled]);
  const saveHeading = ({ value }: HTMLInputElement) => {
    if (typed.current || saving.error) change({ badge_heading: value });
    typed.current = false;
  };
  return (
    <fieldset disabled={!version.is_latest} className="mt-3 space-y-2 border-t pt-3 text-sm">
      <Checkbox
        label="Show the badge section"
        checked={options.show_badges}
        onChange={(event) => change({ show_badges: event.target.checked })}
      />
      {options.show_badges && (
        <Input
          label="Its heading"
          className="max-w-xs"
          maxLength={48}
          placeholder={version.usual_heading}
          defaultValue={options.badge_heading}
          ref={box}
          onChange={() => {
            typed.current = true;
          }}
          onKeyDown={(event) => event.key === "Enter" && saveHeading(event.currentTarget)}
          onBlur={({ target }) => saveHeading(target)}
        />
      )}
      <SaveTrouble saving={saving} describe={describeOptions} />
    </fieldset>
  );
}
