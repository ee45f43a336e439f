import { $api, queryClient, type Schemas } from "../../api/client";

export type Version = Schemas["EvolvedResume"];
export type Change = Schemas["ResumeChange"];

export const about = (version: { id: string }) => ({
  params: { path: { version_id: version.id } },
});

/** Stays pending until the version on screen shows the result, so no click acts on a stale one. */
export const refreshing = (version: Version) => ({
  meta: { quiet: true },
  onSuccess: () => {
    void queryClient.invalidateQueries();
    return queryClient.invalidateQueries(
      $api.queryOptions("get", "/api/resume-versions/{version_id}", about(version)),
      { cancelRefetch: false },
    );
  },
});

/** Accepts, rejects or rewords one change or line. */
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

/** `options` already holds a choice that is still being saved. */
export function useOptions(version: Version) {
  const mutation = $api.useMutation("put", "/api/resume-versions/{version_id}/options", {
    ...refreshing(version),
    scope: { id: version.id },
  });
  const options = mutation.isPending ? mutation.variables.body : version.options;
  const change = (changes: Partial<Version["options"]>) =>
    mutation.mutate({ ...about(version), body: { ...options, ...changes } });
  return { options, change, error: mutation.error };
}
