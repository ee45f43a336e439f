import { Sprout } from "lucide-react";
import { Link, useSearchParams } from "react-router";
import { $api, type Schemas } from "../../api/client";
import {
  Button,
  ButtonLink,
  buttonClass,
  Card,
  Empty,
  ErrorNotice,
  Loaded,
  markImported,
  Options,
  Page,
  plural,
  Select,
} from "../../ui";
import { NewerResumeNotice } from "../reading/Notices";
import { OriginalCheck } from "./ParseCheck";
import { NoResume, Views } from "./Views";
import { about } from "./version";
import { Workspace } from "./Workspace";

type Shelf = Schemas["ResumeShelf"];

export default function ResumePage() {
  const shelf = $api.useQuery("get", "/api/resume-versions");
  const actions = shelf.data?.has_resume && (
    <ButtonLink to="/resume/read">Correct or replace your upload</ButtonLink>
  );
  return (
    <Page
      title="Resume"
      lead="Your resume, with what you have proved. Nothing is invented, and every change is yours to keep or undo."
      actions={actions}
      width="wide"
    >
      <Views at="/resume" />
      <NewerResumeNotice />
      <Loaded query={shelf}>{(data) => <Builder shelf={withoutTheSample(data)} />}</Loaded>
    </Page>
  );
}

function withoutTheSample(shelf: Shelf): Shelf {
  return { ...shelf, versions: shelf.versions.filter((version) => !version.left_from_sample) };
}

/** The student's targets, and the removed ones that still have versions. */
function aimsOf({ targets, versions }: Shelf) {
  const aims = new Map([["", "Any internship"]]);
  for (const { id, title } of targets) aims.set(id, title);
  for (const { target_id, target_title } of versions) {
    if (target_id && !aims.has(target_id)) aims.set(target_id, `${target_title} (removed)`);
  }
  return aims;
}

function Builder({ shelf }: { shelf: Shelf }) {
  const [address, setAddress] = useSearchParams();
  const aims = aimsOf(shelf);
  const asked = address.get("target") ?? shelf.versions[0]?.target_id ?? "";
  const target = aims.has(asked) ? asked : "";
  const versions = shelf.versions.filter((version) => (version.target_id ?? "") === target);
  const shown = versions.find(({ id }) => id === address.get("version")) ?? versions[0];
  const show = (version?: string) => setAddress(version ? { target, version } : { target });
  const evolve = $api.useMutation("post", "/api/evolve-resume", { onSuccess: () => show() });

  const opened = $api.useQuery(
    "get",
    "/api/resume-versions/{version_id}",
    about(shown ?? { id: "" }),
    { enabled: !!shown },
  );

  if (!shelf.has_resume && shelf.versions.length === 0) {
    return (
      <NoResume>Upload it once. From then on, one click adds each skill that you prove.</NoResume>
    );
  }

  const canEvolve = shelf.has_resume && (!target || shelf.targets.some(({ id }) => id === target));
  const evolveButton = canEvolve && (
    <Button
      variant={!shown || opened.data?.outdated ? "primary" : "secondary"}
      busy={evolve.isPending}
      onClick={() => evolve.mutate({ body: { target_id: target || null } })}
    >
      {!evolve.isPending && <Sprout aria-hidden />} Evolve my resume
    </Button>
  );
  return (
    <>
      <div className="flex flex-wrap items-end gap-3">
        <Select
          label="Tailor it for"
          className="w-full sm:w-96"
          value={target}
          disabled={evolve.isPending}
          onChange={(event) => {
            evolve.reset();
            setAddress({ target: event.target.value });
          }}
        >
          <Options of={aims} />
        </Select>
        {shown && evolveButton}
        {shown && (
          <a href="#preview" className={buttonClass({ className: "lg:hidden" })}>
            Download
          </a>
        )}
        {shown && evolve.data?.id === shown.id && !opened.data?.outdated && (
          <p role="status" className="py-2 text-sm text-muted">
            Version {shown.number} has all that Stepwell knows.
          </p>
        )}
      </div>
      <ErrorNotice error={evolve.error} />
      {canEvolve && <ToReview target={target} />}
      {shown ? (
        <Workspace id={shown.id} versions={versions} onShow={show} />
      ) : (
        <>
          <Empty icon={Sprout} title="One click to a better resume" action={evolveButton}>
            {promise(shelf, target !== "")}
          </Empty>
          <Card title="What hiring software sees in your upload">
            <OriginalCheck />
          </Card>
        </>
      )}
    </>
  );
}

/** So that nobody exports a resume with its worst faults unseen. */
function ToReview({ target }: { target: string }) {
  const review = $api.useQuery("get", "/api/resume-review", {
    params: { query: { target_id: target } },
  });
  const left = review.data?.findings.filter((x) => !x.dismissed && x.weight !== "low") ?? [];
  if (left.length === 0) return null;
  return (
    <p className="rounded-lg bg-warn-soft px-3.5 py-2.5 text-sm text-warn">
      The review has {plural(left.length, "finding")} worth fixing before you send it.{" "}
      <Link className="link" to={`/resume/review?${new URLSearchParams({ target })}`}>
        See what a senior would mark
      </Link>
    </p>
  );
}

function promise({ verified_skills, imported_skills, has_model }: Shelf, tailored: boolean) {
  const proved = verified_skills.map((skill) =>
    markImported(skill, imported_skills.includes(skill)),
  );
  const steps = [
    verified_skills.length > 0 && `add your proof of ${proved.join(", ")}`,
    tailored && "put first what this posting asks for",
    has_model ? "suggest better wording" : "advise on each bullet",
    "typeset it",
  ].filter((step) => step !== false);
  return `Stepwell will ${new Intl.ListFormat("en").format(steps)}.`;
}
