import { useEffect, useState } from "react";
import type { Schemas } from "../../api/client";
import { dropUnsent, keyOf, readKept } from "../../api/unsent";
import { Card, Quote } from "../../ui";
import { answerName } from "./exam/AnswerForm";
import { Recorder } from "./voice/Recorder";
import { useRecordings } from "./voice/recordings";

/** What was typed or said in a sitting that ended before it could be sent. */
export function Unsent({ sitting }: { sitting: Schemas["Sitting"] }) {
  const [names] = useState(() =>
    Array.from({ length: sitting.total }, (_, index) => answerName(sitting.id, index + 1)),
  );
  const [texts, setTexts] = useState(() => names.map((name) => readKept<string>(keyOf(name))));
  const recordings = useRecordings();
  useEffect(() => {
    for (const name of names) dropUnsent(name);
  }, [names]);

  // Until it is marked, there is no telling which answers arrived.
  if (sitting.state !== "marked") return null;
  return names.map((name, index) => {
    const text = texts[index] === sitting.review[index]?.answer ? undefined : texts[index];
    const isHeld = recordings[keyOf(name)] !== undefined;
    if (!text && !isHeld) return null;
    return (
      <Card key={name} title={`Not sent for question ${index + 1}`} className="space-y-3">
        <p className="text-sm text-muted">This was not marked, and is shown only here and now.</p>
        {text && <Quote>{text}</Quote>}
        {isHeld && (
          <Recorder
            name={name}
            skill={sitting.skill}
            onTranscript={(spoken) =>
              setTexts((all) =>
                all.map((each, at) =>
                  at === index ? `${text ?? ""} ${spoken.text}`.trim() : each,
                ),
              )
            }
          />
        )}
      </Card>
    );
  });
}
