import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "react-router";
import { $api, api, type Schemas } from "../../api/client";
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
  const finish = useMutation({
    async mutationFn(catchUp: boolean) {
      const earlier = catchUp ? await api.POST("/api/written-resume/from-resume") : undefined;
      const { error } = earlier?.error ? earlier : await api.POST("/api/written-resume/finish");
      if (error) throw error;
    },
    onSuccess: close,
  });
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
        {writing.is_in_use && !writing.is_behind ? (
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
            <div className="flex flex-wrap gap-2">
              <Button
                variant="primary"
                busy={finish.isPending || drafting.saving.isPending}
                onClick={() =>
                  writing.replaces ? setAsking("replace") : finish.mutate(writing.is_behind)
                }
              >
                Make it my resume{writing.is_behind && ", with my corrections"}
              </Button>
              {writing.is_behind && !writing.is_in_use && (
                <QuietButton onClick={() => finish.mutate(false)}>Finish without them</QuietButton>
              )}
            </div>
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
          onConfirm={() => finish.mutate(false)}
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
