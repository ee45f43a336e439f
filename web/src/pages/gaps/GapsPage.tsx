import { ArrowLeft, Plus } from "lucide-react";
import { Link, Navigate, useParams } from "react-router";
import { $api, type Schemas } from "../../api/client";
import { ButtonLink, Loaded, Notice, Page } from "../../ui";
import { NewerResumeNotice } from "../reading/Notices";
import { AnalyseForm } from "./AnalyseForm";
import { Disputes } from "./Disputes";
import { ReadResumeAgain } from "./Notices";
import { Report } from "./Report";
import { TargetList } from "./TargetList";

export default function GapsPage() {
  const { targetId } = useParams();
  const list = $api.useQuery("get", "/api/targets");
  return (
    <Loaded query={list}>
      {(data) =>
        targetId === "new" || (!targetId && data.targets.length === 0) ? (
          <NewAnalysis list={data} />
        ) : (
          <Targets list={data} targetId={targetId} settled={!list.isFetching} />
        )
      }
    </Loaded>
  );
}

function NewAnalysis({ list }: { list: Schemas["TargetList"] }) {
  return (
    <Page
      title="Find your skill gaps"
      lead="See which of a posting's skills you already show and which you lack, each with the words that say so."
      actions={
        list.targets.length > 0 && (
          <ButtonLink to="/gaps" variant="ghost">
            <ArrowLeft aria-hidden /> Your targets
          </ButtonLink>
        )
      }
    >
      <AnalyseForm list={list} />
      {list.targets.length === 0 && <Disputes disputes={list.disputes} />}
    </Page>
  );
}

function Targets({
  list,
  targetId,
  settled,
}: {
  list: Schemas["TargetList"];
  targetId?: string;
  settled: boolean;
}) {
  const shown = targetId ?? list.targets[0]?.id;
  // An old link, or a target that was removed in another tab.
  if (settled && !list.targets.some((target) => target.id === shown)) {
    return <Navigate to="/gaps" replace />;
  }
  return (
    <Page
      title={list.name ? `Skill gaps for ${list.name}` : "Your skill gaps"}
      lead={
        list.has_resume &&
        !list.resume_is_sample && (
          <>
            Have a skill that is shown as missing?{" "}
            <Link to="/resume/read" className="link">
              Check what was read from your resume
            </Link>
            .
          </>
        )
      }
      actions={
        <ButtonLink to="/gaps/new">
          <Plus aria-hidden /> Add a posting
        </ButtonLink>
      }
    >
      {list.resume_is_sample && (
        <Notice>
          This is a made-up student's resume.{" "}
          <Link to="/gaps/new" className="underline">
            Use your own resume and posting
          </Link>
        </Notice>
      )}
      {list.has_resume && !list.resume_is_sample && <ReadResumeAgain />}
      <NewerResumeNotice />
      {list.targets.length > 1 && <TargetList targets={list.targets} current={shown} />}
      {shown && <Report key={shown} targetId={shown} />}
    </Page>
  );
}
