import { Send } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import type { Schemas } from "../../../api/client";
import { useUnsent } from "../../../api/unsent";
import { Button, ErrorNotice, Form, TextArea } from "../../../ui";
import { Recorder } from "../voice/Recorder";
import { keepIndent } from "./indentation";

type Asked = Schemas["AskedQuestion"];

const HINTS: Record<Asked["kind"], string> = {
  term: "Give one term.",
  number: "Give one number.",
  choice: "Pick one, or say its letter.",
  output: "Give the output, in order.",
  open: "Explain in two or three sentences.",
  // Not Esc, which also leaves full screen, and that goes on the badge.
  code: "Write it in Python, and keep the function's name: test cases call it. Shift+Tab leaves the box.",
};

// The server takes an answer for 10 seconds after the clock stops.
const WAIT_FOR_SPEECH_MS = 8_000;

export const answerName = (sittingId: string, number: number) => `answer ${number} in ${sittingId}`;

/** The draft is sent when time runs out, with whatever was being said. */
export function AnswerForm({
  sitting,
  question,
  timeIsUp,
  sending,
  error,
  onSend,
  onNothingToSend,
}: {
  sitting: Schemas["Sitting"];
  question: Asked;
  timeIsUp: boolean;
  sending: boolean;
  error: unknown;
  onSend: (answer: string) => void;
  onNothingToSend: () => void;
}) {
  const name = answerName(sitting.id, question.number);
  const [draft, setDraft] = useUnsent(name, question.starter);
  const [speechIsOver, setSpeechIsOver] = useState(false);
  const [speaking, setSpeaking] = useState(false);
  const [spoken, setSpoken] = useState(false);
  const isCode = question.kind === "code";
  const isOpen = question.kind === "open";
  const begun = !["", question.starter.trim()].includes(draft.trim());
  const canSend = begun && !speaking && !sending;

  const sendAsItStands = useEffectEvent(() => (begun ? onSend(draft) : onNothingToSend()));
  const isDue = timeIsUp && (isCode || speechIsOver);
  useEffect(() => {
    if (isDue) sendAsItStands();
  }, [isDue]);
  useEffect(() => {
    if (!timeIsUp) return setSpeechIsOver(false);
    // A slow transcription must not cost what was typed too. Its recording is kept.
    const timer = setTimeout(() => setSpeechIsOver(true), WAIT_FOR_SPEECH_MS);
    return () => clearTimeout(timer);
  }, [timeIsUp]);

  return (
    <Form
      onSubmit={() => canSend && onSend(draft)}
      onKeyDown={(event) => {
        if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && canSend) onSend(draft);
      }}
    >
      {question.choices.length > 0 && (
        <fieldset aria-label="Choices" className="space-y-2">
          {question.choices.map((choice, index) => (
            <label
              key={choice}
              className="flex cursor-pointer items-baseline gap-3 rounded-lg border px-3 py-2 hover:bg-sunken has-checked:border-accent has-checked:bg-accent-soft"
            >
              <input
                type="radio"
                name="choice"
                className="shrink-0 translate-y-0.5"
                checked={draft === choice}
                onChange={() => setDraft(choice)}
              />
              <span className="font-semibold">{"ABCD"[index]}</span>
              <span className="min-w-0">{choice}</span>
            </label>
          ))}
        </fieldset>
      )}
      {!isCode && (
        <Recorder
          label="Answer aloud"
          name={name}
          skill={sitting.skill}
          closing={timeIsUp}
          onClosed={() => setSpeechIsOver(true)}
          onBusy={setSpeaking}
          onTranscript={({ text }) => {
            // A choice that was picked is not typed text, and speaking picks another.
            setDraft((before) =>
              question.choices.includes(before) ? text : `${before} ${text}`.trim(),
            );
            setSpoken(true);
          }}
        />
      )}
      <TextArea
        label="Your answer"
        hint={spoken ? "Correct anything that was misheard, then send." : HINTS[question.kind]}
        className={isCode ? "[&>textarea]:font-mono [&>textarea]:text-sm" : ""}
        rows={isCode ? 10 : isOpen ? 5 : 2}
        spellCheck={isOpen}
        autoCapitalize={isOpen ? "sentences" : "off"}
        value={draft}
        onKeyDown={isCode ? keepIndent : undefined}
        onChange={({ target }) => setDraft(target.value)}
      />
      <ErrorNotice error={error} />
      <div className="flex flex-wrap items-center gap-2">
        <Button type="submit" variant="primary" busy={sending} disabled={!canSend}>
          {!sending && <Send aria-hidden />} Send answer
        </Button>
        <Button variant="ghost" disabled={sending || speaking || begun} onClick={() => onSend("")}>
          I don't know
        </Button>
        <span className="ml-auto hidden text-xs text-muted sm:inline">Ctrl+Enter sends</span>
      </div>
    </Form>
  );
}
