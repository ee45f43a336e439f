import { Tag } from "../../ui";

const LOOKS = {
  eligible: ["good", "Eligible"],
  unknown: ["warn", "Unknown"],
  not_eligible: ["bad", "Not eligible"],
} as const;

export function EligibilityTag({ of }: { of: keyof typeof LOOKS }) {
  return <Tag tone={LOOKS[of][0]}>{LOOKS[of][1]}</Tag>;
}
