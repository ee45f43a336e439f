import { ChevronLeft, ChevronRight } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { $api, type Schemas } from "../../api/client";
import { Button, Dialog, Loaded, Notice } from "../../ui";
import { MentorText } from "../mentor/MentorText";
import { Values } from "./values";

type Moment = Schemas["Moment"];
export type Walk = { code: string; input: string; expected?: string | null };

/** A failing Python run, a line at a time. */
export function Walkthrough(props: { problemId: string; walk: Walk; onClose: () => void }) {
  const { code, input, expected } = props.walk;
  const recording = $api.useQuery(
    "post",
    "/api/problems/{problem_id}/walkthroughs",
    { params: { path: { problem_id: props.problemId } }, body: { code, input } },
    { staleTime: "static", gcTime: 0 },
  );
  return (
    <Dialog title="Step through your code" onClose={props.onClose}>
      <div className="space-y-3">
        <Values
          rows={[
            ["Input", input],
            ["Expected", expected],
          ]}
        />
        <Loaded query={recording}>{(data) => <Stepper code={code} recording={data} />}</Loaded>
      </div>
    </Dialog>
  );
}

function Stepper({ code, recording }: { code: string; recording: Schemas["Walkthrough"] }) {
  const { moments, error, cut_short } = recording;
  const [at, setAt] = useState(0);
  const slider = useRef<HTMLInputElement>(null);
  // So that the arrow keys step at once.
  useEffect(() => slider.current?.focus(), []);
  const moment = moments[at];
  const last = moments.length - 1;
  const ending = (
    <>
      {error && (
        <Notice tone="warn">
          <MentorText>{`${error.title}. ${error.explanation}`}</MentorText>
        </Notice>
      )}
      {cut_short && <Notice>Only the first {moments.length} steps are kept.</Notice>}
    </>
  );
  if (!moment) return error ? ending : <Notice>No line of your code ran.</Notice>;
  return (
    <>
      <Listing code={code} line={moment.line} />
      <div className="flex items-center gap-2">
        <Button size="sm" onClick={() => setAt(Math.max(0, at - 1))}>
          <ChevronLeft aria-hidden /> Back
        </Button>
        <input
          ref={slider}
          type="range"
          aria-label="Step"
          className="min-w-0 grow accent-accent"
          min={0}
          max={last}
          value={at}
          onChange={(event) => setAt(event.target.valueAsNumber)}
        />
        <Button size="sm" variant="primary" onClick={() => setAt(Math.min(last, at + 1))}>
          Next <ChevronRight aria-hidden />
        </Button>
      </div>
      {/* Tall enough that the buttons stay under the pointer as variables come and go. */}
      <div className="h-48 space-y-2 overflow-y-auto">
        <p role="status" className="text-sm wrap-anywhere">
          <span className="text-muted">
            Step {at + 1} of {moments.length}.
          </span>{" "}
          {describe(moment)}
        </p>
        {at === last && ending}
        <Variables moment={moment} before={earlierInCall(moments, at)} />
      </div>
    </>
  );
}

function describe({ event, line, function: name, depth, value }: Moment) {
  const isProgram = name === "<module>";
  if (event === "exception") return `Line ${line} raises ${value}.`;
  if (event === "return") return isProgram ? "The program ends." : `${name} returns ${value}.`;
  return `Line ${line} is about to run${depth > 1 ? `, in ${name}, ${depth} calls deep` : ""}.`;
}

/** The moment before, in the same call of the same function. */
function earlierInCall(moments: Moment[], at: number) {
  const depth = moments[at]?.depth ?? 0;
  const before = moments.slice(0, at).findLast((each) => each.depth <= depth);
  return before?.depth === depth && before.event !== "return" ? before : undefined;
}

function Listing({ code, line }: { code: string; line: number }) {
  const box = useRef<HTMLPreElement>(null);
  useEffect(() => {
    const current = box.current?.children[line - 1] as HTMLElement | undefined;
    box.current?.scrollTo({ top: (current?.offsetTop ?? 0) - box.current.clientHeight / 2 });
  }, [line]);
  return (
    <pre
      ref={box}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: long code scrolls, by keyboard too
      tabIndex={0}
      className="relative max-h-[32dvh] overflow-auto rounded-lg bg-sunken py-2 text-[0.8125rem]"
    >
      {[...code.trimEnd().split("\n").entries()].map(([index, text]) => (
        <span
          key={index}
          aria-current={index + 1 === line ? "step" : undefined}
          className="block w-max min-w-full border-l-4 border-transparent pr-3 aria-[current]:border-accent aria-[current]:bg-accent/15"
        >
          <span className="inline-block w-9 select-none pr-3 text-right">{index + 1}</span>
          {text}
        </span>
      ))}
    </pre>
  );
}

function Variables({ moment, before }: { moment: Moment; before?: Moment }) {
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 gap-y-0.5 font-mono text-[0.8125rem]">
      {Object.entries(moment.variables).map(([name, value]) => (
        <div key={name} className="contents">
          <dt className="text-muted">{name}</dt>
          <dd className="wrap-anywhere">
            {before && before.variables[name] !== value ? (
              <mark className="rounded bg-accent/15 px-0.5 text-ink">{value}</mark>
            ) : (
              value
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}
