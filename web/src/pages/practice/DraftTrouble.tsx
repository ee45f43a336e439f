import { messageOf } from "../../api/client";
import { Notice } from "../../ui";
import { TwoCopies } from "../../ui/TwoCopies";
import type { Draft } from "./useDraft";

const LEFT_OVER = {
  title: "Another tab left code in this browser that it could not save",
  storedName: "From that tab",
};

/** Why the code in the editor is not saved, or not the only copy. */
export function DraftTrouble({ draft }: { draft: Draft }) {
  const other = draft.rival?.copy ?? draft.leftover;
  return (
    <>
      {draft.refusal !== undefined && (
        <Notice tone="bad">
          {messageOf(draft.refusal)}{" "}
          {draft.state === "lost"
            ? "This browser has no room for it either, so copy it somewhere before you leave."
            : "Until then, it is kept in this browser only."}
        </Notice>
      )}
      {other !== undefined && (
        <TwoCopies
          key={other}
          isCode
          {...(draft.rival ? {} : LEFT_OVER)}
          mine={[["Code", draft.code]]}
          stored={[["Code", other]]}
          onKeep={draft.keep}
        />
      )}
    </>
  );
}
