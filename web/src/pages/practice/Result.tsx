import { CircleCheck, CircleX } from "lucide-react";
import type { Schemas } from "../../api/client";
import { Button, Card, Tag } from "../../ui";
import { MentorText } from "../mentor/MentorText";
import { Cases } from "./Cases";
import { GrowthPlot } from "./GrowthPlot";
import { VERDICTS } from "./labels";
import { otherLanguage } from "./languages";
import { answerRows, isWhole, Values } from "./values";

export type Judged = {
  /** Differs for each result, so that the chosen case is not carried over. */
  id: string;
  code: string;
  language?: string | null;
  judgement: Schemas["Judgement"];
  attemptNumber?: number;
  /** Submit was pressed again on the same code. */
  unchanged?: boolean;
};

type Props = {
  judged: Judged;
  stale: boolean;
  isProgram: boolean;
  onStep?: (input: string, expected: string | null) => void;
  onLine: (line: number) => void;
  onTry: (call: string) => void;
};

export function Result({ judged, stale, isProgram, onLine, onStep, onTry }: Props) {
  const { judgement, attemptNumber, unchanged } = judged;
  const { verdict, error, caution, counterexample, suspicious_lines: suspects } = judgement;
  const good = verdict === "accepted";
  const Icon = good ? CircleCheck : CircleX;
  const lineLink = (line: number) => (
    <button key={line} type="button" className="link" onClick={() => onLine(line)}>
      line {line}
    </button>
  );
  return (
    <Card className="space-y-4">
      <header className="flex flex-wrap items-start justify-between gap-2">
        <div className="min-w-0">
          <h2
            className={`flex items-center gap-2 text-lg font-semibold ${good ? "text-good" : "text-bad"}`}
          >
            <Icon className="size-5" aria-hidden />
            {good && !attemptNumber ? "Ran" : VERDICTS[verdict]}
          </h2>
          <p className="text-sm text-muted">
            {judgement.message}
            {good && !attemptNumber && " Submit to try every case."}
            {unchanged && " The code has not changed, so no new attempt was counted."}
          </p>
        </div>
        <div className="flex gap-1.5">
          {stale && <Tag tone="warn">Not the code in the editor</Tag>}
          <Tag>{attemptNumber ? `Attempt ${attemptNumber}` : "Not submitted"}</Tag>
        </div>
      </header>

      {error && (
        <section className="space-y-1 rounded-lg border border-bad/40 p-3 text-sm">
          <h3 className="font-semibold">
            {error.title} {error.line && <>on {lineLink(error.line)}</>}
          </h3>
          <MentorText>{error.explanation}</MentorText>
          {error.detail && (
            <p
              tabIndex={error.detail.length > 200 || error.detail.includes("\n") ? 0 : undefined}
              className="max-h-24 overflow-y-auto whitespace-pre-wrap font-mono text-xs text-muted wrap-anywhere"
            >
              {error.detail}
            </p>
          )}
        </section>
      )}
      {caution && (
        <section className="space-y-1 rounded-lg border border-warn/40 p-3 text-sm">
          <h3 className="font-semibold">
            Take care {caution.line && <>on {lineLink(caution.line)}</>}
          </h3>
          <MentorText>{caution.explanation}</MentorText>
        </section>
      )}
      {judgement.output && <Values rows={[["Printed at the start", judgement.output]]} />}

      {counterexample && (
        <section data-result-lead className="scroll-mb-2 space-y-2">
          <div className="flex flex-wrap items-center gap-2">
            <h3 className="grow font-medium">
              {counterexample.call.length > 200
                ? "A large input that breaks it"
                : "The smallest input found that breaks it"}
            </h3>
            {onStep && isWhole(counterexample.call) && (
              <Button
                size="sm"
                onClick={() => onStep(counterexample.call, counterexample.expected)}
              >
                Step through
              </Button>
            )}
            {isWhole(counterexample.call) && (
              <Button size="sm" onClick={() => onTry(counterexample.call)}>
                Try this input
              </Button>
            )}
          </div>
          <Values rows={answerRows(counterexample, isProgram, true)} />
        </section>
      )}
      {suspects.length > 0 && (
        <p className="flex flex-wrap gap-x-2 text-sm">
          Look first at what the failing cases run most: {suspects.map(lineLink)}
        </p>
      )}
      {judgement.growth_chart && (
        <GrowthPlot
          chart={judgement.growth_chart}
          isPython={!otherLanguage(judged.language ?? undefined)}
        />
      )}
      {judgement.cases.some((each) => each.verdict) && (
        <Cases
          cases={judgement.cases}
          explained={error?.explanation}
          isProgram={isProgram}
          onStep={onStep}
        />
      )}
    </Card>
  );
}
