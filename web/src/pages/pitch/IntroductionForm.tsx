import { type Ref, useImperativeHandle, useRef, useState } from "react";
import { $api } from "../../api/client";
import { useUnsent } from "../../api/unsent";
import { Button, Card, ErrorNotice, Form, plural, TextArea } from "../../ui";
import { Recorder } from "../interview/voice/Recorder";

const BLANK = { text: "", heard: { words: 0, seconds: 0 } };
/** Past this much change in length, the text is no longer what was timed. */
const MOST_CORRECTED = 0.2;

function countWords(text: string): number {
  return text.split(/\s+/).filter(Boolean).length;
}

export type FormHandle = { startFrom: (text: string) => void };

export function IntroductionForm({
  ref,
  last,
  onChecked,
}: {
  ref: Ref<FormHandle>;
  last?: string;
  onChecked: () => void;
}) {
  const [draft, setDraft] = useUnsent("introduction", BLANK);
  const { text, heard } = draft;
  const [replaced, setReplaced] = useState<typeof BLANK>();
  const box = useRef<HTMLTextAreaElement>(null);
  const [speaking, setSpeaking] = useState(false);
  const check = $api.useMutation("post", "/api/introductions");
  const words = countWords(text);
  const spoken = heard.words > 0 && Math.abs(words - heard.words) <= MOST_CORRECTED * heard.words;

  function startFrom(next: string) {
    setReplaced(text ? draft : undefined);
    setDraft({ ...BLANK, text: next });
    box.current?.focus();
  }
  useImperativeHandle(ref, () => ({ startFrom }));

  return (
    <Card title="“Tell me about yourself.”">
      <Form
        onSubmit={() => {
          const body = { text, seconds: spoken ? heard.seconds : null };
          check.mutate(
            { body },
            {
              onSuccess() {
                setDraft(BLANK);
                setReplaced(undefined);
                onChecked();
              },
            },
          );
        }}
      >
        <p className="text-sm text-muted">
          In about a minute, cover your studies, your skills, a project, some experience, a strength
          with proof, and a goal.
        </p>
        <Recorder
          name="introduction"
          verbatim
          label={heard.words ? "Record more" : "Speak"}
          onBusy={setSpeaking}
          onTranscript={(take) => {
            setReplaced(undefined);
            setDraft((before) => ({
              text: `${before.text} ${take.text}`.trim(),
              heard: {
                words: before.heard.words + countWords(take.text),
                seconds: before.heard.seconds + take.seconds,
              },
            }));
          }}
        />
        <TextArea
          ref={box}
          label="Your introduction"
          rows={6}
          hint={
            spoken
              ? "Correct anything that was misheard. Leave your filler words in, to have them counted."
              : heard.words
                ? "This differs too much from the recording for a pace, so it counts as typed."
                : "Typing counts just the same."
          }
          value={text}
          onChange={({ target }) => {
            setReplaced(undefined);
            setDraft(target.value ? { heard, text: target.value } : BLANK);
          }}
        />
        <ErrorNotice error={check.error} />
        <div className="flex flex-wrap items-center gap-2">
          <Button
            type="submit"
            variant="primary"
            busy={check.isPending}
            disabled={!words || speaking}
          >
            Get feedback
          </Button>
          {replaced ? (
            <Button
              variant="ghost"
              onClick={() => {
                setDraft(replaced);
                setReplaced(undefined);
              }}
            >
              Bring back my draft
            </Button>
          ) : text ? (
            <Button variant="ghost" onClick={() => startFrom("")}>
              Start again
            </Button>
          ) : (
            last && (
              <Button variant="ghost" onClick={() => startFrom(last)}>
                Edit my last one
              </Button>
            )
          )}
          <span className="ml-auto text-xs text-muted tabular-nums">{plural(words, "word")}</span>
        </div>
      </Form>
    </Card>
  );
}
