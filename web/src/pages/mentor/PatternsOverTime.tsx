import { useState } from "react";
import { Card, plural, Segmented } from "../../ui";
import { type ActivityDay, lastDays, lastWeeks, shortDate } from "./calendar";
import { Swatch } from "./ObservationNote";
import { PATTERNS, type Pattern } from "./patterns";

const NAMES = Object.keys(PATTERNS) as Pattern[];
const SPANS = { days: "Days", weeks: "Weeks" };

function column(days: ActivityDay[]) {
  const sum = (of: (day: ActivityDay) => number) => days.reduce((all, day) => all + of(day), 0);
  return {
    label: shortDate(days[0]?.day ?? ""),
    attempts: sum((day) => day.attempts),
    seen: (pattern: Pattern) => sum((day) => day.patterns[pattern] ?? 0),
  };
}

/** A row of bars for each pattern, so that no reading depends on telling colours apart. */
export function PatternsOverTime({ days }: { days: ActivityDay[] }) {
  const [span, setSpan] = useState<"days" | "weeks">("days");
  const periods = span === "days" ? lastDays(days, 14).map((day) => [day]) : lastWeeks(days, 14);
  const columns = periods.map(column);
  const most = Math.max(1, ...columns.flatMap((each) => NAMES.map(each.seen)));
  return (
    <Card
      title="Patterns over time"
      actions={<Segmented label="Time span" value={span} options={SPANS} onChange={setSpan} />}
    >
      <div className="space-y-2.5">
        {NAMES.map((pattern) => {
          const { title, colour } = PATTERNS[pattern];
          const counts = columns.map((each) => each.seen(pattern));
          return (
            <div key={pattern}>
              <p className="flex items-center gap-2 text-xs">
                <Swatch pattern={pattern} /> {title}
                <span className="ml-auto text-muted tabular-nums">
                  {counts.reduce((all, count) => all + count)}
                </span>
              </p>
              <div
                role="img"
                aria-label={`${title}, oldest first: ${counts.join(", ")}`}
                className="flex h-7 items-end gap-1 border-b"
              >
                {columns.map(({ label, attempts, seen }) => (
                  <div
                    key={label}
                    title={`${label}: ${seen(pattern)} of ${plural(attempts, "attempt")}`}
                    className={`flex-1 rounded-t-sm ${colour}`}
                    style={{ height: `${(100 * seen(pattern)) / most}%` }}
                  />
                ))}
              </div>
            </div>
          );
        })}
        <p className="flex justify-between text-xs text-muted">
          <span>{columns[0]?.label}</span>
          <span>{span === "days" ? "Today" : "This week"}</span>
        </p>
      </div>
    </Card>
  );
}
