import { Check, Minus, X } from "lucide-react";
import { useState } from "react";
import type { Schemas } from "../../api/client";
import { Button, Disclosure, TONES } from "../../ui";
import { MentorText } from "../mentor/MentorText";
import { answerRows, DataTable, InputTables, isWhole, Values } from "./values";

type Case = Schemas["CaseResult"];

type Shared = {
  explained?: string;
  isProgram: boolean;
  /** Given where a failing run can be stepped through. */
  onStep?: (input: string, expected: string | null) => void;
};

const failed = (each: Case) => each.verdict !== null && !each.passed;

/** Every case as a button, and one of them in full: at first, the failure that says most. */
export function Cases({ cases, ...rest }: { cases: Case[] } & Shared) {
  const [chosen, setChosen] = useState(() => {
    const first = cases.find((each) => failed(each) && !each.hidden) ?? cases.find(failed);
    return first ? cases.indexOf(first) : 0;
  });
  const shown = cases[chosen];
  return (
    <div className="space-y-2.5">
      {cases.length > 1 && (
        <fieldset aria-label="Cases" className="flex flex-wrap gap-1.5">
          {[...cases.entries()].map(([index, each]) => {
            const [Icon, tone, state] = each.passed
              ? [Check, TONES.good, "passed"]
              : failed(each)
                ? [X, TONES.bad, "failed"]
                : [Minus, TONES.neutral, "not run"];
            return (
              <button
                key={index}
                type="button"
                aria-label={`Case ${index + 1}: ${state}${each.hidden ? ", hidden" : ""}`}
                aria-pressed={index === chosen}
                onClick={() => setChosen(index)}
                className={`flex min-h-8 items-center gap-0.5 rounded-md px-2 text-xs font-medium tabular-nums aria-pressed:ring-2 ${tone}`}
              >
                <Icon className="size-3.5" aria-hidden />
                {index + 1}
              </button>
            );
          })}
        </fieldset>
      )}
      {shown && <CaseDetail result={shown} {...rest} />}
    </div>
  );
}

function CaseDetail({ result, explained, isProgram, onStep }: { result: Case } & Shared) {
  const { call, expected } = result;
  const note = result.note ?? result.error?.explanation;
  return (
    <div className="space-y-2.5 text-sm">
      {(result.hidden || result.boundary) && (
        <p className="text-muted">
          {result.hidden && "This case is hidden. "}
          {result.boundary && `It tests an edge: ${result.boundary}.`}
        </p>
      )}
      {note && note !== explained && <MentorText>{note}</MentorText>}
      {result.expected_table ? (
        <>
          <div className="flex flex-wrap items-start gap-4">
            <DataTable table={result.expected_table} title="Expected" />
            {result.got_table && <DataTable table={result.got_table} title="Yours" />}
          </div>
          <Disclosure summary={`The data: ${result.call}`}>
            <InputTables tables={result.tables} />
          </Disclosure>
        </>
      ) : (
        !result.hidden && (
          <Values
            rows={[...answerRows(result, isProgram, !result.passed), ["Printed", result.output]]}
          />
        )
      )}
      {onStep && failed(result) && isWhole(call) && (
        <Button size="sm" onClick={() => onStep(call, expected)}>
          Step through this case
        </Button>
      )}
    </div>
  );
}
