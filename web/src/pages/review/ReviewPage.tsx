import { CircleCheck } from "lucide-react";
import { useState } from "react";
import { flushSync } from "react-dom";
import { useNavigate, useSearchParams } from "react-router";
import { $api, type Schemas } from "../../api/client";
import {
  Button,
  Disclosure,
  Empty,
  ErrorNotice,
  Loaded,
  Options,
  Page,
  plural,
  Segmented,
  Select,
} from "../../ui";
import { NewerResumeNotice } from "../reading/Notices";
import { NoResume, Views } from "../resume/Views";
import { type Finding, FindingCard } from "./FindingCard";
import { Fixed } from "./Fixed";
import { MarkedFile } from "./MarkedFile";

const SIDES = { findings: "Findings", file: "Your file" };
const FIRST = 3;

export default function ReviewPage() {
  const shelf = $api.useQuery("get", "/api/resume-versions");
  return (
    <Page
      title="Resume review"
      lead="What a senior would mark, and why. Each fix waits for you, and nothing is invented."
      width="wide"
    >
      <Views at="/resume/review" />
      <NewerResumeNotice />
      <Loaded query={shelf}>
        {({ has_resume, targets }) =>
          has_resume ? (
            <ForTarget targets={targets} />
          ) : (
            <NoResume>Upload it, and see it marked up in a moment.</NoResume>
          )
        }
      </Loaded>
    </Page>
  );
}

function ForTarget({ targets }: { targets: Schemas["ResumeTarget"][] }) {
  const [address, setAddress] = useSearchParams();
  const aims = new Map([["", "Any internship"], ...targets.map((x) => [x.id, x.title] as const)]);
  const asked = address.get("target") ?? targets[0]?.id ?? "";
  const target = aims.has(asked) ? asked : "";
  const review = $api.useQuery("get", "/api/resume-review", {
    params: { query: { target_id: target } },
  });
  const navigate = useNavigate();
  // A correction or a new target may have come since the version was made.
  const evolve = $api.useMutation("post", "/api/evolve-resume", {
    onSuccess: () => navigate(`/resume?${new URLSearchParams({ target })}`),
  });
  return (
    <>
      <div className="flex flex-wrap items-end gap-3 empty:hidden">
        {targets.length > 0 && (
          <Select
            label="Review it for"
            className="w-full sm:w-96"
            value={target}
            onChange={(event) => setAddress({ target: event.target.value })}
          >
            <Options of={aims} />
          </Select>
        )}
        {(review.data?.fixed[0] || review.data?.version_id) && (
          <Button
            busy={evolve.isPending}
            onClick={() => evolve.mutate({ body: { target_id: target || null } })}
          >
            See it with your fixes, and download
          </Button>
        )}
      </div>
      <ErrorNotice error={evolve.error} />
      <Loaded query={review}>
        {(data) => <Review key={target} review={data} target={target} />}
      </Loaded>
    </>
  );
}

function Review({ review, target }: { review: Schemas["ResumeReview"]; target: string }) {
  const [side, setSide] = useState<keyof typeof SIDES>("findings");
  const { file } = review;
  const left = review.findings.filter((finding) => !finding.dismissed);
  const dismissed = review.findings.filter((finding) => finding.dismissed);
  const shownOn = (wanted: string) => (side === wanted || !file ? "" : "max-lg:hidden");
  const goTo = (wanted: keyof typeof SIDES, selector: string) => {
    flushSync(() => setSide(wanted));
    document.querySelector<HTMLElement>(selector)?.focus();
  };
  const isMarked = ({ boxes, marks }: Finding) =>
    file && (file.pictures ? boxes.length > 0 : marks.some(({ start }) => start !== null));
  const list = (title: string, from: number, to?: number) =>
    left.length > from && (
      <section className="space-y-3">
        <h2 className="text-base font-semibold">{title}</h2>
        <ol className="space-y-3">
          {left.slice(from, to).map((finding, index) => (
            <FindingCard
              key={finding.id}
              {...{ finding, target }}
              number={from + index + 1}
              onShow={
                isMarked(finding) ? () => goTo("file", `[data-mark="${finding.id}"]`) : undefined
              }
            />
          ))}
        </ol>
      </section>
    );
  return (
    <>
      {file && (
        <div className="lg:hidden">
          <Segmented label="Show" value={side} options={SIDES} onChange={setSide} />
        </div>
      )}
      <div className={`grid items-start gap-6 ${file ? "lg:grid-cols-2" : "max-w-3xl"}`}>
        <div className={`min-w-0 space-y-5 ${shownOn("findings")}`}>
          <p role="status" className="text-sm text-muted">
            {plural(left.length, "finding")} left, {review.fixed.length} fixed. There is no “ATS
            score”, as employers' systems differ.
          </p>
          <Fixed review={review} />
          {left.length === 0 && (
            <Empty icon={CircleCheck} title="Nothing left to mark">
              The rules find no more faults. They cannot judge the work itself, so ask someone in
              the field to read it too.
            </Empty>
          )}
          {list("Start with these", 0, FIRST)}
          {list("Then these", FIRST)}
          {dismissed.length > 0 && (
            <Disclosure summary={`${dismissed.length} dismissed`}>
              <ul className="space-y-3">
                {dismissed.map((finding) => (
                  <FindingCard key={finding.id} {...{ finding, target }} />
                ))}
              </ul>
            </Disclosure>
          )}
        </div>
        {file && (
          <div className={`min-w-0 lg:sticky lg:top-4 ${shownOn("file")}`}>
            <MarkedFile
              file={file}
              findings={left}
              onPick={({ id }) => goTo("findings", `#finding-${id}`)}
            />
          </div>
        )}
      </div>
    </>
  );
}
