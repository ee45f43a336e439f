import type { Schemas } from "../../api/client";

export type Status = Schemas["TrackedApplication"]["status"];

export const STATUSES: Record<Status, string> = {
  saved: "Saved",
  applied: "Applied",
  interviewing: "Interviewing",
  offer: "Offer",
  rejected: "Rejected",
};
export const IN_ORDER = Object.keys(STATUSES) as Status[];
