import { useEffect, useEffectEvent, useState } from "react";
import type { Schemas } from "../../api/client";
import type { Side } from "../../api/merge";
import { useLeaveWarning } from "../../ui";
import { DraftSaver, type DraftStatus } from "./draftSaver";
import { dropDraft, type KeptDraft } from "./keptDrafts";

/** The code in the editor. The newest of `kept` comes back into it, and the rest are offered. */
export function useDraft(
  problem: Schemas["ProblemDetail"],
  kept: KeptDraft[],
  onReplace: (code: string) => void,
) {
  const [saver] = useState(() => new DraftSaver(problem, kept[0]));
  const [code, setCode] = useState(saver.code);
  const [status, show] = useState<DraftStatus>({ state: kept[0] ? "saving" : "saved" });
  const [leftovers, setLeftovers] = useState(() =>
    kept.slice(1).filter(({ mine }) => mine !== saver.code),
  );
  const replace = useEffectEvent(onReplace);
  useEffect(() => saver.open({ show, replace: (next) => replace(next) }), [saver]);
  useEffect(() => {
    kept
      .slice(1)
      .filter(({ mine }) => mine === kept[0]?.mine)
      .forEach(dropDraft);
  }, [kept]);
  useLeaveWarning(status.state === "lost");

  const [leftover] = leftovers;
  return {
    ...status,
    code,
    leftover: leftover?.mine,
    typed(next: string) {
      setCode(next);
      saver.typed(next);
    },
    keep(side: Side) {
      const other = status.rival?.copy ?? leftover?.mine;
      if (other === undefined) return;
      if (status.rival) saver.keep(side);
      else if (side === "stored") onReplace(other);
      // A tab can save and close before it hears so. One answer settles every copy of that code.
      leftovers.filter(({ mine }) => mine === other).forEach(dropDraft);
      setLeftovers(leftovers.filter(({ mine }) => mine !== other));
    },
  };
}

export type Draft = ReturnType<typeof useDraft>;
