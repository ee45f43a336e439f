import { Plus } from "lucide-react";
import { useRef, useState } from "react";
import { dropUnsent, keyOf, readKept } from "../../api/unsent";
import { Button, Card, QuietButton } from "../../ui";
import { entriesOf } from "../reading/entry";
import { keyed } from "../reading/PartCard";
import { EntryForm, unsentName } from "./EntryForm";
import { EntryRow } from "./EntryRow";
import type { Ask, Step } from "./steps";
import type { Drafting } from "./useDraft";

type Open = { ask: Ask; index: number };

/** The form that was left half typed, if one was. */
export function leftOpen({ asks }: Step, { draft }: Drafting): Open | undefined {
  return asks
    .flatMap((ask) => {
      const count = entriesOf(draft.resume, ask.part).length;
      return Array.from({ length: count + 1 }, (_, index) => ({ ask, index }));
    })
    .find(({ ask, index }) => readKept(keyOf(unsentName(ask, index))));
}

/** A step that asks one thing starts with its form, until it has an entry. */
function firstOpen({ asks: [ask, other] }: Step, { draft }: Drafting): Open | undefined {
  if (!ask || other) return undefined;
  const isWanted = ask.part.key === "basics" || entriesOf(draft.resume, ask.part).length === 0;
  return isWanted ? { ask, index: 0 } : undefined;
}

type Props = { step: Step; drafting: Drafting; onNext: () => void };

export function StepCard({ step, drafting, onNext }: Props) {
  const [open, setOpen] = useState(() => leftOpen(step, drafting) ?? firstOpen(step, drafting));
  const goesOn = useRef(false);
  const busy = drafting.saving.isPending;
  const form = ({ ask, index }: Open) => {
    const isBasics = ask.part.key === "basics";
    const cancel = () => {
      dropUnsent(unsentName(ask, index));
      setOpen(undefined);
    };
    const submit = (label: string, next: boolean, variant: "primary" | "secondary") => (
      <Button
        type="submit"
        {...{ variant, busy }}
        onClick={() => {
          goesOn.current = next;
        }}
      >
        {label}
      </Button>
    );
    return (
      <EntryForm
        key={unsentName(ask, index)}
        {...{ ask, index, drafting }}
        onDone={() => (goesOn.current ? onNext() : setOpen(undefined))}
      >
        {!isBasics && submit("Save", false, "primary")}
        {submit("Next", true, isBasics ? "primary" : "secondary")}
        {!isBasics && <QuietButton onClick={cancel}>Cancel</QuietButton>}
      </EntryForm>
    );
  };
  return (
    <Card title={step.title}>
      <p className="-mt-2 mb-4 text-sm text-muted">{step.help}</p>
      <div className="space-y-4">
        {step.asks.map((ask) => {
          const { part } = ask;
          const entries = entriesOf(drafting.draft.resume, part);
          const isHere = open?.ask === ask;
          if (part.rare && entries.length === 0) return null;
          return (
            <div key={part.key} className="space-y-2">
              {part.key !== "basics" && entries.length > 0 && (
                <ul aria-label={part.title} className="divide-y" inert={Boolean(open)}>
                  {keyed(entries).map(([key, entry], index) =>
                    isHere && open.index === index ? null : (
                      <EntryRow
                        key={key}
                        {...{ part, entry, index, drafting }}
                        onEdit={() => setOpen({ ask, index })}
                      />
                    ),
                  )}
                </ul>
              )}
              {isHere && form(open)}
              {!open && !part.rare && (
                <Button size="sm" onClick={() => setOpen({ ask, index: entries.length })}>
                  <Plus aria-hidden /> Add a {part.one}
                </Button>
              )}
            </div>
          );
        })}
        {!open && (
          <Button variant="primary" onClick={onNext}>
            Next
          </Button>
        )}
      </div>
    </Card>
  );
}
