import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { FileText } from "lucide-react";
import { useState } from "react";
import { useSearchParams } from "react-router";
import { $api, queryClient, type Schemas } from "../../api/client";
import { Button, Empty, ErrorNotice, Loaded, Notice, Page, Segmented } from "../../ui";
import { SaveTrouble } from "../../ui/TwoCopies";
import { Pages } from "../resume/Pages";
import { Views } from "../resume/Views";
import { Finish } from "./Finish";
import { StepCard } from "./StepCard";
import { STEPS } from "./steps";
import { describeDraft, useDraft, writingQuery } from "./useDraft";

const NAMES = [...STEPS.map(({ name }) => name), "Finish"];
const CHOICES = Object.fromEntries(NAMES.map((name) => [name, name]));

export default function WritingPage() {
  const writing = useQuery(writingQuery);
  return (
    <Page
      title="Write a resume"
      lead="A few short questions, and you leave with a one-page PDF. Skip what you do not have yet."
      width="wide"
    >
      <Views at="/resume/write" />
      <Loaded query={writing}>{(data) => <Writer writing={data} />}</Loaded>
    </Page>
  );
}

function Writer({ writing }: { writing: Schemas["Writing"] }) {
  const [address, setAddress] = useSearchParams();
  const drafting = useDraft(writing);
  const preview = $api.useQuery("get", "/api/written-resume/preview", undefined, {
    placeholderData: keepPreviousData,
  });
  const [copies, setCopies] = useState(0);
  const copy = $api.useMutation("post", "/api/written-resume/from-resume", {
    onSuccess: () => queryClient.invalidateQueries(writingQuery).then(() => setCopies(copies + 1)),
  });
  const at = Math.max(0, NAMES.indexOf(address.get("step") ?? ""));
  const goTo = (name = "") => {
    setAddress({ step: name });
    scrollTo({ top: 0 });
  };
  const step = STEPS[at];
  const isEmpty = Object.keys(writing.draft.resume).length === 0;
  return (
    <div className="grid items-start gap-6 lg:grid-cols-2">
      <div className="min-w-0 space-y-4">
        {isEmpty && writing.replaces && (
          <Notice>
            You have a resume here already. To reorder, hide or add to its entries, start from it.{" "}
            <Button size="sm" busy={copy.isPending} onClick={() => copy.mutate({})}>
              Start from my resume
            </Button>
          </Notice>
        )}
        {writing.is_behind && (
          <Notice tone="warn">
            This draft lacks corrections or fixes that you have made since you finished it.{" "}
            <Button size="sm" busy={copy.isPending} onClick={() => copy.mutate({})}>
              Bring them in
            </Button>
          </Notice>
        )}
        <ErrorNotice error={copy.error} />
        <Segmented label="Step" value={NAMES[at] ?? ""} options={CHOICES} onChange={goTo} />
        {step ? (
          // Once a resume has been copied in, the form starts afresh.
          <StepCard
            key={`${step.name}${copies}`}
            {...{ step, drafting }}
            onNext={() => goTo(NAMES[at + 1])}
          />
        ) : (
          <Finish {...{ writing, drafting }} onDeleted={() => goTo(NAMES[0])} />
        )}
        <SaveTrouble saving={drafting.saving} describe={describeDraft} />
      </div>
      <div className="flex min-w-0 flex-col gap-3 lg:sticky lg:top-4 lg:max-h-[calc(100dvh-2rem)]">
        <ErrorNotice error={preview.error} />
        {preview.data?.pages.length === 0 ? (
          <Empty icon={FileText} title="Your page will grow here">
            It appears once you have saved your name.
          </Empty>
        ) : (
          <Pages preview={preview} />
        )}
      </div>
    </div>
  );
}
