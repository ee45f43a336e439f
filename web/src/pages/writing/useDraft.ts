import { useRef } from "react";
import { $api, api, queryClient, type Schemas } from "../../api/client";
import { useSave } from "../../api/saves";
import type { Described } from "../../ui/TwoCopies";
import { entriesOf, textOf } from "../reading/entry";
import { BASICS, PARTS } from "../reading/parts";

export type Draft = Schemas["Writing"]["draft"];

export const writingQuery = $api.queryOptions("get", "/api/written-resume");

/** `change` saves at once, and then calls `done`. */
export function useDraft(writing: Schemas["Writing"]) {
  const afterwards = useRef<() => void>(undefined);
  const saving = useSave<Draft>(
    (copy, over) => api.PUT("/api/written-resume", { body: { ...copy, version: over.version } }),
    {
      meta: { quiet: true },
      scope: { id: "written-resume" },
      async onSaved() {
        void queryClient.invalidateQueries();
        await queryClient.invalidateQueries(writingQuery, { cancelRefetch: false });
        afterwards.current?.();
      },
    },
  );
  const change = (edit: (draft: Draft) => Draft, done?: () => void) =>
    // Read when its turn comes, so that it starts from what the save before it left.
    saving.save(() => {
      const { draft, version } =
        queryClient.getQueryData<Schemas["Writing"]>(writingQuery.queryKey) ?? writing;
      afterwards.current = done;
      return { from: { copy: draft, version }, mine: edit(draft) };
    });
  return { draft: writing.draft, change, saving };
}

export type Drafting = ReturnType<typeof useDraft>;

export const describeDraft = ({ resume }: Draft): Described =>
  [BASICS, ...PARTS].map((part) => [
    part.title,
    entriesOf(resume, part)
      .map((entry) =>
        [...part.fields.map((field) => textOf(entry, field)), entry.hidden ? "(hidden)" : ""]
          .filter(Boolean)
          .join(", "),
      )
      .join("\n"),
  ]);
