import { FileText } from "lucide-react";
import { useNavigate, useSearchParams } from "react-router";
import { ButtonLink, Empty, Segmented } from "../../ui";

const VIEWS = {
  "/resume": "Export",
  "/resume/review": "Review",
  "/resume/write": "Write",
  "/resume/kit": "Cover note",
};

/** The resume's pages share one link in the navigation, and the chosen target. */
export function Views({ at }: { at: keyof typeof VIEWS }) {
  const navigate = useNavigate();
  const target = useSearchParams()[0].get("target");
  const search = target === null ? "" : `?${new URLSearchParams({ target })}`;
  return (
    <div className="max-sm:[&_button]:px-2.5">
      <Segmented label="View" value={at} options={VIEWS} onChange={(to) => navigate(to + search)} />
    </div>
  );
}

export function NoResume({ children }: { children: string }) {
  const ways = (
    <>
      <ButtonLink to="/resume/read" variant="primary">
        Upload your resume
      </ButtonLink>
      <ButtonLink to="/resume/write">I have none yet</ButtonLink>
    </>
  );
  return (
    <Empty icon={FileText} title="Start from the resume you have" action={ways}>
      {children}
    </Empty>
  );
}
