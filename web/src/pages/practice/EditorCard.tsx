import { Play, RotateCcw, Send } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import type { Schemas } from "../../api/client";
import { Button, Options, QuietButton, Segmented, TextArea } from "../../ui";
import type { DraftState } from "./draftSaver";
import { LanguageStatus } from "./LanguageStatus";
import { useLanguages } from "./languages";

export const SHORTCUTS_ID = "editor-shortcuts";
export const LANGUAGE_ID = "editor-language";

const MOD = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";
const DRAFT_STATES: Record<DraftState, string> = {
  saved: "Saved",
  saving: "Saving…",
  local: "Saved in this browser only",
  lost: "Not saved",
};
const OWN_INPUTS = {
  function: { label: "The call to run", rows: 2 },
  stdin: { label: "The input to run with", rows: 4 },
  sql: { label: "INSERT statements to run with", rows: 5 },
};

type Props = {
  problem: Schemas["ProblemDetail"];
  draftState: DraftState;
  /** The student's own input, or null to run the examples. */
  input: string | null;
  running: boolean;
  submitting: boolean;
  onLanguage: (name: string) => void;
  onInput: (input: string | null) => void;
  onRun: () => void;
  onSubmit: () => void;
  onReset: () => void;
  children: ReactNode;
};

export function EditorCard({ problem, input, onInput, onRun, onSubmit, ...props }: Props) {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    if (event.repeat || event.defaultPrevented) return;
    // There the keys belong to the question, or to whatever the dialog asks.
    if (event.target instanceof Element && event.target.closest("form, dialog")) return;
    event.preventDefault();
    (event.shiftKey ? onSubmit : onRun)();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);

  const languages = useLanguages(problem.shown_in);
  const language = languages.named(problem.shown_in);
  const own = OWN_INPUTS[problem.language === "sql" ? "sql" : problem.io];
  return (
    <section aria-label="Editor" className="rounded-xl border bg-surface">
      <div className="flex items-center gap-3 border-b py-1.5 pr-2 pl-3 text-sm">
        {problem.languages.length > 1 ? (
          <select
            id={LANGUAGE_ID}
            aria-label="Language"
            className="min-h-8 rounded-lg border border-edge bg-surface px-2 font-medium"
            value={problem.shown_in}
            onChange={(event) => props.onLanguage(event.target.value)}
          >
            <Options of={problem.languages.map((name) => [name, languages.labelOf(name)])} />
          </select>
        ) : (
          <span className="pl-1 font-medium">{language?.label}</span>
        )}
        <span className="grow text-xs text-muted">{DRAFT_STATES[props.draftState]}</span>
        <QuietButton onClick={props.onReset}>
          <RotateCcw aria-hidden /> Start again
        </QuietButton>
      </div>
      {props.children}
      <div className="space-y-3 border-t p-3">
        {language && (
          <LanguageStatus language={language} isWaiting={props.running || props.submitting} />
        )}
        <div className="flex flex-wrap items-center justify-between gap-2">
          <Segmented
            label="Run with"
            value={input === null ? "examples" : "own"}
            options={{ examples: "Examples", own: "My own input" }}
            onChange={(mode) => onInput(mode === "own" ? (input ?? problem.sample_input) : null)}
          />
          <div className="flex grow justify-end gap-2 max-sm:*:grow">
            <Button busy={props.running} onClick={onRun}>
              {!props.running && <Play aria-hidden />} Run
            </Button>
            <Button variant="primary" busy={props.submitting} onClick={onSubmit}>
              {!props.submitting && <Send aria-hidden />} Submit
            </Button>
          </div>
        </div>
        {input !== null && (
          <TextArea
            label={own.label}
            className="[&_textarea]:font-mono [&_textarea]:text-[0.8125rem]"
            rows={own.rows}
            spellCheck={false}
            autoCapitalize="off"
            autoCorrect="off"
            value={input}
            onChange={(event) => onInput(event.target.value)}
          />
        )}
        <p id={SHORTCUTS_ID} className="text-xs text-muted max-sm:sr-only">
          {MOD}+Enter runs. {MOD}+Shift+Enter submits. Esc, then Tab, leaves the editor.
        </p>
      </div>
    </section>
  );
}
