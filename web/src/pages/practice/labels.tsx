import type { Schemas } from "../../api/client";
import { Tag } from "../../ui";

export const DIFFICULTIES = { easy: "Easy", medium: "Medium", hard: "Hard" };
export const DIFFICULTY_TONES = { easy: "good", medium: "warn", hard: "bad" } as const;

export function DifficultyTag({ level }: { level: keyof typeof DIFFICULTIES }) {
  return <Tag tone={DIFFICULTY_TONES[level]}>{DIFFICULTIES[level]}</Tag>;
}

export const VERDICTS: Record<Schemas["Judgement"]["verdict"], string> = {
  accepted: "Accepted",
  wrong_answer: "Wrong answer",
  error: "Error",
  too_slow: "Too slow",
  too_much_memory: "Too much memory",
  too_much_output: "Too much output",
};
