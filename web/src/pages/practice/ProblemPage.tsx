import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useMemo, useRef, useState } from "react";
import { Navigate, useParams, useSearchParams } from "react-router";
import { failedWith } from "../../api/client";
import { Loaded, MissingPage } from "../../ui";
import { problemQuery } from "./draftSaver";
import { LANGUAGE_ID } from "./EditorCard";
import { keptDrafts } from "./keptDrafts";
import { otherLanguage } from "./languages";
import { Workspace } from "./Workspace";

export default function ProblemPage() {
  const { problemId = "" } = useParams();
  return <OneProblem key={problemId} problemId={problemId} />;
}

/** In the language that the address names, or else the student's usual one. */
function OneProblem({ problemId }: { problemId: string }) {
  const [address, setAddress] = useSearchParams();
  const named = address.get("language");
  // Taken once, so that an attempt made in another tab does not change the editor in this one.
  const [usual, setUsual] = useState<string>();
  const language = otherLanguage(named ?? usual);
  // Read before the problem is asked for, or a save on its way might be in neither.
  const kept = useMemo(() => keptDrafts(problemId, language), [problemId, language]);
  const problem = useQuery({
    ...problemQuery(problemId, language),
    placeholderData: named ? keepPreviousData : undefined,
  });
  const shownIn = problem.data?.shown_in;
  const switched = useRef(false);
  useEffect(() => {
    if (shownIn && switched.current) document.getElementById(LANGUAGE_ID)?.focus();
  }, [shownIn]);

  if (failedWith(problem.error, 404)) {
    return <MissingPage title="Practice" noun="problem" list="/practice" />;
  }
  if (named && failedWith(problem.error, 422)) return <Navigate to="." replace />;
  if (problem.data && !usual) setUsual(problem.data.usual_language);
  const choose = (name: string) => {
    switched.current = true;
    setAddress({ language: name }, { replace: true, preventScrollReset: true });
  };
  return (
    <Loaded query={problem}>
      {(data) => <Workspace key={data.shown_in} problem={data} kept={kept} onLanguage={choose} />}
    </Loaded>
  );
}
