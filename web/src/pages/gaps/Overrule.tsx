import { ChevronDown } from "lucide-react";
import { useId, useState } from "react";
import { $api, type Schemas } from "../../api/client";
import { Button, ErrorNotice, QuietButton } from "../../ui";

type Props = { asked: Schemas["AssessedRequirement"]; targetId: string };
type Said = Schemas["NewDispute"];

export const DISPUTES_ID = "disputes";

/** The row that was acted on moves or goes, so the keyboard is taken to where it can be undone. */
export function focusDisputes() {
  document.getElementById(DISPUTES_ID)?.focus({ preventScroll: true });
}

export function useDispute(targetId: string) {
  const request = $api.useMutation("post", "/api/targets/{target_id}/disputes");
  const send = (body: Said) =>
    request.mutate(
      { params: { path: { target_id: targetId } }, body },
      { onSuccess: focusDisputes },
    );
  return { request, send };
}

/** It is a correction to the resume, and is listed there. */
function useAddSkill() {
  const request = $api.useMutation("post", "/api/resume-reading/corrections");
  const send = (skill: string) =>
    request.mutate(
      { body: { part: "skills", after: { name: "Other skills", keywords: [skill] } } },
      { onSuccess: focusDisputes },
    );
  return { request, send };
}

function claimsAbout({ skill, alternatives, evidence, importance, accepted }: Props["asked"]) {
  const claims: [string, Said][] = [];
  if (evidence) {
    const lacking = (name: string): Said => ({ skill: name, alternatives: [], claim: "not_mine" });
    claims.push(["I do not have this", lacking(evidence.skill)]);
    // Two skills joined by "and" are the parts of this one.
    if (evidence.via && !evidence.via.includes(" and ")) {
      claims.push([`I do not have ${evidence.via}`, lacking(evidence.via)]);
    }
  }
  if (!accepted) {
    claims.push(["The posting does not ask for this", { skill, alternatives, claim: "not_asked" }]);
  }
  if (importance === "required") {
    claims.push(["This is optional", { skill, alternatives, claim: "optional" }]);
  } else {
    claims.push(["This is required", { skill, alternatives, claim: "required" }]);
  }
  for (const name of alternatives.length ? [skill, ...alternatives] : []) {
    claims.push([
      `It does not ask for ${name}`,
      { skill: name, alternatives: [], claim: "not_asked" },
    ]);
  }
  return claims;
}

export function Overrule({
  asked,
  targetId,
  name,
  mayClaim,
}: Props & { name: string; mayClaim: boolean }) {
  const [open, setOpen] = useState(false);
  const { request, send } = useDispute(targetId);
  const id = useId();
  const add = useAddSkill();
  const choices = [
    ...claimsAbout(asked).map(([label, said]) => ({ label, choose: () => send(said) })),
    ...(mayClaim ? [asked.skill, ...asked.alternatives] : []).map((skill) => ({
      label: `I have ${skill}: add it to my skills`,
      choose: () => add.send(skill),
    })),
  ];
  return (
    <div className="space-y-2">
      <QuietButton
        className="-ml-2.5"
        aria-label={`Not right? ${name}`}
        busy={request.isPending || add.request.isPending}
        aria-expanded={open}
        aria-controls={id}
        onClick={() => setOpen(!open)}
      >
        Not right? <ChevronDown className={open ? "rotate-180" : ""} aria-hidden />
      </QuietButton>
      {open && (
        <fieldset id={id} aria-label={`Overrule ${name}`} className="flex flex-wrap gap-2">
          {choices.map(({ label, choose }) => (
            <Button
              key={label}
              className="max-sm:w-full"
              onClick={() => {
                choose();
                setOpen(false);
              }}
            >
              {label}
            </Button>
          ))}
        </fieldset>
      )}
      <ErrorNotice error={request.error ?? add.request.error} />
    </div>
  );
}

/** Words on the resume that may or may not mean the missing skill. */
export function Doubt({ doubt, targetId }: { doubt: Schemas["Evidence"]; targetId: string }) {
  const { request, send } = useDispute(targetId);
  const add = useAddSkill();
  const { skill, quote } = doubt;
  return (
    <fieldset aria-label={`Do you have ${skill}?`} className="space-y-2 rounded-lg bg-sunken p-3">
      <p className="text-sm">
        Your resume says “{quote}”. Does that mean you have <strong>{skill}</strong>?
      </p>
      <div className="flex flex-wrap gap-2">
        <Button busy={add.request.isPending} onClick={() => add.send(skill)}>
          Yes, add it to my skills
        </Button>
        <Button
          busy={request.isPending}
          onClick={() => send({ skill, alternatives: [], claim: "not_mine" })}
        >
          No
        </Button>
      </div>
      <ErrorNotice error={add.request.error ?? request.error} />
    </fieldset>
  );
}
