import type { Schemas } from "../../api/client";

export type Pattern = Schemas["Observation"]["pattern"];

export const PATTERNS: Record<Pattern, { title: string; advice: string; colour: string }> = {
  rushing: {
    title: "Rushing",
    advice: "Careless errors, very soon, after few edits. Re-read once before you submit.",
    colour: "bg-bad",
  },
  guessing: {
    title: "Guessing",
    advice: "Quick, small retries that get no closer. Say the plan, then trace one example.",
    colour: "bg-warn",
  },
  overthinking: {
    title: "Overthinking",
    advice: "Far more time and rewriting than the problem calls for. Start simple, submit early.",
    colour: "bg-info",
  },
  concept_gap: {
    title: "Concept gap",
    advice: "The same error returns, or nothing passes. Go back to the idea underneath.",
    colour: "bg-edge",
  },
  boundary_weakness: {
    title: "Boundary weakness",
    advice: "Ordinary cases pass and edge cases fail. List the edges before you write.",
    colour: "bg-accent",
  },
};

export const percent = (share: number) => `${Math.round(share * 100)}%`;
