import { useEffect, useState } from "react";
import { $api } from "../../api/client";
import { Button, Card, ErrorNotice, plural, TextArea } from "../../ui";
import { Recorder } from "../interview/voice/Recorder";

const NOTHING_HEARD = { words: 0, seconds: 0 };
/** Past this much change in length, the text is no longer what was timed. */
const MOST_CORRECTED = 0.2;

function countWords(text: string): number {
  return text.split(/\s+/).filter(Boolean).length;
}

export function IntroductionForm({ last, onChecked }: { last?: string; onChecked: () => void }) {
  const [text, setText] = useState("");
  const [heard, setHeard] = useState(NOTHING_HEARD);
  const [speaking, setSpeaking] = useState(false);
  const check = $api.useMutation("post", "/api/introductions");
  const words = countWords(text);
  const spoken = heard.words > 0 && Math.abs(words - heard.words) <= MOST_CORRECTED * heard.words;

  useEffect(() => {
    if (!text) return;
    const warn = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [text]);

  function clear() {
    setText("");
    setHeard(NOTHING_HEARD);
  }

  return (
    <Card title="“Tell me about yourself.”">
      <form
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          const body = { text, seconds: spoken ? heard.seconds : null };
          check.mutate(
            { body },
            {
              onSuccess() {
                clear();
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
          verbatim
          label={heard.words ? "Record more" : "Speak"}
          onBusy={setSpeaking}
          onTranscript={(take) => {
            setText((before) => `${before} ${take.text}`.trim());
            setHeard((before) => ({
              words: before.words + countWords(take.text),
              seconds: before.seconds + take.seconds,
            }));
          }}
        />
        <TextArea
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
          onChange={({ target }) => (target.value ? setText(target.value) : clear())}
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
          {text ? (
            <Button variant="ghost" onClick={clear}>
              Start again
            </Button>
          ) : (
            last && (
              <Button variant="ghost" onClick={() => setText(last)}>
                Edit my last one
              </Button>
            )
          )}
          <span className="ml-auto text-xs text-muted tabular-nums">{plural(words, "word")}</span>
        </div>
      </form>
    </Card>
  );
}
