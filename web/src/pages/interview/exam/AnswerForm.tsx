import { Send } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import type { Schemas } from "../../../api/client";
import { Button, ErrorNotice, TextArea } from "../../../ui";
import { Recorder } from "../voice/Recorder";
import { keepIndent } from "./indentation";

type Asked = Schemas["AskedQuestion"];

const HINTS: Record<Asked["kind"], string> = {
  term: "Give one term.",
  number: "Give one number.",
  choice: "Pick one, or say its letter.",
  output: "Give the output, in order.",
  open: "Explain in two or three sentences.",
  code: "Write it in Python. It is run on test cases after you send it. Esc, then Tab, leaves the box.",
};

/** The draft outlives a reload, and is sent as it stands when time runs out. */
export function AnswerForm({
  sitting,
  question,
  timeIsUp,
  sending,
  error,
  onSend,
}: {
  sitting: Schemas["Sitting"];
  question: Asked;
  timeIsUp: boolean;
  sending: boolean;
  error: unknown;
  onSend: (answer: string, onSent: () => void) => void;
}) {
  const key = `stepwell.answer.${sitting.id}.${question.number}`;
  const [draft, setDraft] = useState(() => sessionStorage.getItem(key) ?? question.starter);
  const [speaking, setSpeaking] = useState(false);
  const [spoken, setSpoken] = useState(false);
  const isCode = question.kind === "code";
  const isOpen = question.kind === "open";
  const canSend = draft.trim() !== "" && !speaking && !sending;
  const send = (answer: string) => onSend(answer, () => sessionStorage.removeItem(key));

  useEffect(() => sessionStorage.setItem(key, draft), [key, draft]);
  const sendAsItStands = useEffectEvent(() => send(draft));
  useEffect(() => {
    if (timeIsUp) sendAsItStands();
  }, [timeIsUp]);

  return (
    <form
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        if (canSend) send(draft);
      }}
      onKeyDown={(event) => {
        if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && canSend) send(draft);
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
          skill={sitting.skill}
          onBusy={setSpeaking}
          onTranscript={({ text }) => {
            setDraft((before) => (isOpen ? `${before} ${text}`.trim() : text));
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
        <Button
          variant="ghost"
          disabled={sending || speaking || draft.trim() !== question.starter.trim()}
          onClick={() => send("")}
        >
          I don't know
        </Button>
        <span className="ml-auto hidden text-xs text-muted sm:inline">Ctrl+Enter sends</span>
      </div>
    </form>
  );
}
