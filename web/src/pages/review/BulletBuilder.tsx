import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import { dropUnsent, useUnsent } from "../../api/unsent";
import {
  Button,
  ErrorNotice,
  Form,
  Input,
  MadeBy,
  Notice,
  type RequestState,
  Submit,
  TextArea,
} from "../../ui";

type Answers = Schemas["BulletAnswers"];
export type Built = { text: string; answers: Answers; made_by: "rules" | "model" };

const QUESTIONS = [
  ["made", "What did you yourself make or do?", "an attendance app"],
  ["tools", "With what?", "Flutter, Firebase"],
  ["whom", "For whom?", "my department's teachers"],
  ["size", "How big was it?", "300 students"],
  ["changed", "What changed because of it?", "cut roll call from 10 minutes to 2"],
] as const;
const BLANK: Answers = { made: "", tools: "", whom: "", size: "", changed: "" };

const unsentName = (name: string) => `bullet:${name}`;
/** For when the bullet has been saved. Until then the answers stay in this browser. */
export const dropAnswers = (name: string) => dropUnsent(unsentName(name));

type Props = {
  name: string;
  start?: Partial<Answers> | null;
  request: RequestState;
  onUse: (built: Built) => void;
};

/** Asks what only the student knows, and offers wordings of their answers. */
export function BulletBuilder({ name, start, request, onUse }: Props) {
  const [answers, setAnswers] = useUnsent<Answers>(unsentName(name), { ...BLANK, ...start });
  const [chosen, setChosen] = useState<Built>();
  const word = $api.useMutation("post", "/api/bullets/wordings", {
    meta: { quiet: true },
    onSuccess: ({ wordings: [first] }, { body }) => setChosen(first && { ...first, answers: body }),
  });
  return (
    <>
      <Form onSubmit={() => word.mutate({ body: answers })} className="space-y-3">
        <p className="text-sm text-muted">
          A few words each. Leave empty what you do not know: Stepwell never guesses.
        </p>
        {QUESTIONS.map(([key, label, example]) => (
          <Input
            key={key}
            label={label}
            placeholder={`Such as: ${example}`}
            required={key === "made"}
            maxLength={400}
            value={answers[key]}
            onChange={({ target }) => {
              setAnswers({ ...answers, [key]: target.value });
              setChosen(undefined);
            }}
          />
        ))}
        <ErrorNotice error={word.error} />
        <Button type="submit" variant={chosen ? "secondary" : "primary"} busy={word.isPending}>
          Suggest wordings
        </Button>
      </Form>
      {chosen && word.data && (
        <Form onSubmit={() => onUse(chosen)} ref={reveal} className="space-y-3 border-t pt-3">
          <fieldset className="space-y-2 text-sm">
            <legend className="mb-1 font-medium">Choose one</legend>
            {word.data.wordings.map((wording, index) => (
              <label key={wording.text} className="flex cursor-pointer items-start gap-2.5">
                <input
                  type="radio"
                  name="wording"
                  className="mt-1 size-4 shrink-0"
                  defaultChecked={index === 0}
                  onChange={() => setChosen({ ...chosen, ...wording })}
                />
                <span className="min-w-0">
                  {wording.text} {wording.made_by === "model" && <MadeBy by="model" />}
                </span>
              </label>
            ))}
          </fieldset>
          {word.data.notes.map((note) => (
            <Notice key={note}>{note}</Notice>
          ))}
          <TextArea
            label="Your bullet"
            hint="Change anything. Your answers are remembered, and a mock interview will ask about them."
            rows={3}
            required
            value={chosen.text}
            onChange={({ target }) => setChosen({ ...chosen, text: target.value })}
          />
          <Submit request={request}>Use this bullet</Submit>
        </Form>
      )}
    </>
  );
}

/** On a phone the wordings come up below the fold. */
function reveal(form: HTMLFormElement | null) {
  form?.scrollIntoView({ block: "nearest" });
}
