import { useState } from "react";
import { $api, api, queryClient, type Schemas } from "../../api/client";
import { useSave } from "../../api/saves";
import type { Described } from "../../ui/TwoCopies";

export type Version = Schemas["EvolvedResume"];
export type Change = Schemas["ResumeChange"];
type Options = Version["options"];

export const about = (version: { id: string }) => ({
  params: { path: { version_id: version.id } },
});

const versionQuery = (version: Version) =>
  $api.queryOptions("get", "/api/resume-versions/{version_id}", about(version));

export function refresh(version: Version) {
  void queryClient.invalidateQueries();
  return queryClient.invalidateQueries(versionQuery(version), { cancelRefetch: false });
}

/** Stays pending until the version on screen shows the result, so no click acts on a stale one. */
const refreshing = (version: Version) => ({
  meta: { quiet: true },
  onSuccess: () => refresh(version),
});

/** Accepts or rejects one change. */
export function useDecision(version: Version, id: string) {
  const mutation = $api.useMutation(
    "put",
    "/api/resume-versions/{version_id}/changes/{change_id}",
    refreshing(version),
  );
  const params = { path: { version_id: version.id, change_id: id } };
  const decide = (body: Schemas["ResumeDecision"]) => mutation.mutateAsync({ params, body });
  return { decide, busy: mutation.isPending, error: mutation.error };
}

/** `options` already holds the choices that are still being saved. */
export function useOptions(version: Version) {
  const [chosen, setChosen] = useState<Partial<Options>>();
  const saving = useSave<Options>(
    (copy, over) =>
      api.PUT("/api/resume-versions/{version_id}/options", {
        ...about(version),
        body: { ...copy, version: over.version },
      }),
    { meta: { quiet: true }, scope: { id: version.id }, onSaved: () => refresh(version) },
  );
  const change = (changes: Partial<Options>) => {
    setChosen({ ...(saving.isPending && chosen), ...changes });
    // Read when its turn comes, so that it starts from what the save before it left.
    saving.save(() => {
      const latest = queryClient.getQueryData<Version>(versionQuery(version).queryKey) ?? version;
      const from = { copy: latest.options, version: latest.options_version };
      return { from, mine: { ...latest.options, ...changes } };
    });
  };
  const options = { ...version.options, ...(saving.isPending && chosen) };
  return { options, change, saving };
}

export const describeOptions = (options: Options): Described => [
  ["Template", options.template],
  ["Paper", options.paper],
  ["Fit to one page", options.one_page ? "Yes" : "No"],
  ["Badge heading", options.badge_heading],
];
