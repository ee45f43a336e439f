import { $api, type Schemas } from "../../api/client";
import { Loaded, Meter } from "../../ui";
import { isSolved, ProblemRows } from "./ProblemRows";

type Summary = Schemas["ProblemSummary"];

const OTHERS = {
  id: "",
  title: "Added for you",
  summary: "Your college's problems, and those written for you alone.",
};

/** The bank by pattern, in the order in which to learn them. */
export function ProblemPath({ problems }: { problems: Summary[] }) {
  const patterns = $api.useQuery("get", "/api/problem-patterns");
  return (
    <Loaded query={patterns}>
      {(known) => {
        const stepOf = ({ pattern }: Summary) => known.find(({ id }) => id === pattern) ?? OTHERS;
        const steps = [OTHERS, ...known]
          .map((step) => ({ ...step, own: problems.filter((each) => stepOf(each) === step) }))
          .filter(({ own }) => own.length);
        const unfinished = steps.filter(({ own }) => !own.every(isSolved));
        const begun = unfinished.filter(({ own }) => own.some(({ attempts }) => attempts));
        const open = (begun.length ? begun : unfinished)[0];
        return (
          <ol aria-label="Problems" className="divide-y rounded-xl border bg-surface">
            {steps.map((step) => {
              const solved = step.own.filter(isSolved).length;
              return (
                <li key={step.id}>
                  <details open={step === open || !step.id}>
                    <summary className="px-4 py-3 hover:bg-sunken">
                      <span className="inline-grid w-[calc(100%-1.5rem)] grid-cols-[minmax(0,1fr)_4rem_3.5rem] items-center gap-3 sm:grid-cols-[minmax(0,1fr)_10rem_4rem]">
                        <span className="font-medium">{step.title}</span>
                        <span aria-hidden>
                          <Meter label="Solved" value={solved} max={step.own.length} />
                        </span>
                        <span className="text-right text-sm text-muted tabular-nums">
                          {solved} of {step.own.length}
                        </span>
                      </span>
                    </summary>
                    <div className="space-y-3 px-4 pb-4">
                      <p className="text-sm text-muted">{step.summary}</p>
                      <ProblemRows problems={step.own} />
                    </div>
                  </details>
                </li>
              );
            })}
          </ol>
        );
      }}
    </Loaded>
  );
}
