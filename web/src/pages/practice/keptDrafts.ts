/** Code that the server does not have yet, as this browser keeps it. */
import type { Edit } from "../../api/saves";
import { keep, readKept, signedInAs } from "../../api/unsent";
import { otherLanguage } from "./languages";

type Work = Edit<string> & { unanswered: string[] };
export type KeptDraft = Work & { key: string; at: number };

/** The first release kept the bare code under this key, with no word of where it started from. */
function bareKey(problemId: string, language?: string) {
  const other = otherLanguage(language);
  return `draft:${JSON.stringify([signedInAs(), problemId, ...(other ? [other] : [])])}`;
}
export const UNKNOWN = { copy: "", version: "unknown" };

/** Each visit has its own, so that two tabs that are offline do not overwrite each other. */
export function newDraftKey(problemId: string, language: string) {
  return `${bareKey(problemId, language)}${Math.random().toString(36).slice(2)}`;
}

/** Newest first. */
export function keptDrafts(problemId: string, language?: string): KeptDraft[] {
  const bare = bareKey(problemId, language);
  const read = (key: string) =>
    key === bare
      ? { from: UNKNOWN, mine: localStorage.getItem(key) ?? "", unanswered: [], at: 0 }
      : readKept<KeptDraft>(key);
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(bare))
    .flatMap((key) => [read(key) ?? []].flat().map((kept) => ({ ...kept, key })))
    .sort((one, other) => other.at - one.at);
}

/** False if there is no room. */
export function keepDraft(key: string, work: Work): boolean {
  // The code alone takes less room, and costs at most a needless question.
  const lean = { from: { ...work.from, copy: "" }, mine: work.mine, unanswered: [] };
  for (const kept of [work, lean]) {
    if (keep(key, JSON.stringify({ ...kept, at: Date.now() }))) return true;
  }
  // An older copy must not come back as if it were the latest.
  localStorage.removeItem(key);
  return false;
}

/** Unless the tab that it came from is still open, and has been typed in since. */
export function dropDraft({ key, at }: KeptDraft) {
  if (at === 0 || readKept<KeptDraft>(key)?.at === at) localStorage.removeItem(key);
}
