import { ExternalLink as ExternalIcon, Sparkles } from "lucide-react";
import type { ReactNode } from "react";

export const TONES = {
  neutral: "bg-sunken text-muted",
  accent: "bg-accent-soft text-accent",
  good: "bg-good-soft text-good",
  warn: "bg-warn-soft text-warn",
  bad: "bg-bad-soft text-bad",
  info: "bg-info-soft text-info",
};
export type Tone = keyof typeof TONES;

export function Tag({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span
      className={`inline-flex items-center gap-1 rounded-md px-2 py-0.5 text-xs font-medium [&>svg]:size-3 ${TONES[tone]}`}
    >
      {children}
    </span>
  );
}

const LEVELS = {
  listed: ["neutral", "Listed"],
  used: ["info", "Used"],
  practised: ["accent", "Practised"],
  verified: ["good", "Verified"],
} as const;

/** For a verification that only a file vouches for. */
export const markImported = (words: string, imported?: boolean) =>
  imported ? `${words} (imported)` : words;

/** How good the evidence for a skill is. */
export function LevelTag({ level, imported }: { level: keyof typeof LEVELS; imported?: boolean }) {
  const [tone, label] = LEVELS[level];
  return <Tag tone={imported ? "neutral" : tone}>{markImported(label, imported)}</Tag>;
}

/** Says how a text was made, so that nothing canned poses as a model's work. */
export function MadeBy({ by }: { by: string }) {
  return by === "model" ? (
    <Tag tone="info">
      <Sparkles aria-hidden /> Written by a language model
    </Tag>
  ) : (
    <Tag>Made by Stepwell's rules</Tag>
  );
}

/** Words taken from a resume, a posting or an answer. */
export function Quote({ children }: { children: ReactNode }) {
  return <blockquote className="border-l-2 pl-3 text-sm text-muted">{children}</blockquote>;
}

/** Anything but an http(s) address is shown as plain text. */
export function ExternalLink({
  href,
  className = "link",
  children,
}: {
  href?: string | null;
  className?: string;
  children: ReactNode;
}) {
  if (!href || !/^https?:\/\//i.test(href)) return <span>{children}</span>;
  return (
    <a href={href} target="_blank" rel="noopener noreferrer" className={className}>
      {children}
      <ExternalIcon className="ml-1 inline size-3 align-baseline" aria-hidden />
    </a>
  );
}

/** What is in square brackets is for the student to fill in. */
export function WithBlanks({ text }: { text: string }) {
  return [...text.matchAll(/\[[^\]]*\]|[^[]+/g)].map(({ 0: part, index }) =>
    part.startsWith("[") ? (
      <mark key={index} className="rounded bg-warn-soft px-1 text-warn">
        {part}
      </mark>
    ) : (
      part
    ),
  );
}
