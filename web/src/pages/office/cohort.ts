import { useParams, useSearchParams } from "react-router";
import { $api } from "../../api/client";

/** The cohort in the address, and the filter that its figures and lists share. */
export function useCohort() {
  const { cohortId = "", id = "" } = useParams();
  const [address] = useSearchParams();
  const cohorts = $api.useQuery("get", "/api/cohorts");
  const filter = {
    branch: address.get("branch") || undefined,
    year: Number(address.get("year")) || undefined,
  };
  const home = `/office/${cohortId}`;
  const kept = Object.entries(filter).flatMap(([name, value]) =>
    value ? [[name, `${value}`]] : [],
  );
  return {
    cohorts,
    cohort: cohorts.data?.find((each) => each.id === cohortId),
    path: { cohort_id: cohortId },
    /** Of the drive, assignment or sitting that the page is about. */
    id,
    home,
    filter,
    listOf: (of: string) => `${home}/list?${new URLSearchParams([["of", of], ...kept])}`,
    cardOf: (username: string) => `${home}/student?${new URLSearchParams({ username })}`,
  };
}

export const numberIn = (typed: string) => (typed.trim() ? Number(typed) : null);

export const today = () => new Date().toLocaleDateString("sv");
