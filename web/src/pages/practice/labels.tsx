import type { Schemas } from "../../api/client";
import { Tag } from "../../ui";

const DIFFICULTIES = {
  easy: ["good", "Easy"],
  medium: ["warn", "Medium"],
  hard: ["bad", "Hard"],
} as const;

export function DifficultyTag({ level }: { level: keyof typeof DIFFICULTIES }) {
  const [tone, label] = DIFFICULTIES[level];
  return <Tag tone={tone}>{label}</Tag>;
}

export const VERDICTS: Record<Schemas["Judgement"]["verdict"], string> = {
  accepted: "Accepted",
  wrong_answer: "Wrong answer",
  error: "Error",
  too_slow: "Too slow",
  too_much_memory: "Too much memory",
  too_much_output: "Too much output",
};
