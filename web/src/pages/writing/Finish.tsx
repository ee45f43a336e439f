import { useState } from "react";
import { Link } from "react-router";
import { $api, type Schemas } from "../../api/client";
import {
  Button,
  ButtonLink,
  Card,
  Confirm,
  DownloadLink,
  ErrorNotice,
  Notice,
  QuietButton,
} from "../../ui";
import { LookChoices } from "../resume/Pages";
import { leftOpen } from "./StepCard";
import { STEPS } from "./steps";
import type { Drafting } from "./useDraft";

type Props = { writing: Schemas["Writing"]; drafting: Drafting; onDeleted: () => void };

export function Finish({ writing, drafting, onDeleted }: Props) {
  const [asking, setAsking] = useState<"replace" | "delete">();
  const close = () => setAsking(undefined);
  const finish = $api.useMutation("post", "/api/written-resume/finish", { onSuccess: close });
  const remove = $api.useMutation("delete", "/api/written-resume", { onSuccess: onDeleted });
  const unsaved = STEPS.filter((step) => leftOpen(step, drafting));
  return (
    <Card title="Finish">
      <div className="space-y-4">
        <LookChoices
          look={writing.draft.look}
          onChange={(changes) =>
            drafting.change((draft) => ({ ...draft, look: { ...draft.look, ...changes } }))
          }
        />
        {unsaved.map(({ name }) => (
          <Notice key={name} tone="warn">
            What you typed under {name} is not saved, so it is not on the page.{" "}
            <Link className="link" to={`?step=${name}`}>
              Go back to it
            </Link>
          </Notice>
        ))}
        {writing.is_in_use ? (
          <>
            <Notice tone="good">
              This is your resume now. Your gaps, plan and internships all read it.
            </Notice>
            <div className="flex flex-wrap gap-2">
              <DownloadLink variant="primary" href="/api/resume-reading/original">
                Download PDF
              </DownloadLink>
              <ButtonLink to="/resume/review">Have it reviewed</ButtonLink>
              <ButtonLink to="/gaps/new">Compare it with a posting</ButtonLink>
            </div>
          </>
        ) : (
          <>
            <p className="text-sm text-muted">
              Finish it to get the PDF, and to have the rest of Stepwell read it.
            </p>
            {!asking && <ErrorNotice error={finish.error} />}
            <Button
              variant="primary"
              busy={finish.isPending || drafting.saving.isPending}
              onClick={() => (writing.replaces ? setAsking("replace") : finish.mutate({}))}
            >
              Make it my resume
            </Button>
          </>
        )}
        <div className="border-t pt-3">
          <QuietButton onClick={() => setAsking("delete")}>Delete this draft</QuietButton>
        </div>
      </div>
      {asking === "replace" && (
        <Confirm
          title="Replace the resume that Stepwell has?"
          action="Replace it"
          request={finish}
          onConfirm={() => finish.mutate({})}
          onClose={close}
        >
          Stepwell keeps one file, so download the old one first if you have no other copy. Your
          targets and progress stay.
        </Confirm>
      )}
      {asking === "delete" && (
        <Confirm
          title="Delete this draft?"
          action="Delete it"
          request={remove}
          onConfirm={() => remove.mutate({})}
          onClose={close}
        >
          A resume that you have finished from it stays, until you forget it on the Memory page.
        </Confirm>
      )}
    </Card>
  );
}
