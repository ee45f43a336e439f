import { formatDate, plural } from "../../ui";
import { type ActivityDay, lastWeeks, shortDate } from "./calendar";

const WEEKS = 26;
const STEP = 14;
const TOP = 14;

function shade(attempts: number) {
  if (attempts >= 10) return "fill-accent";
  if (attempts >= 4) return "fill-accent/70";
  return attempts ? "fill-accent/40" : "fill-sunken";
}

export function ActivityCalendar({ days }: { days: ActivityDay[] }) {
  const weeks = lastWeeks(days, WEEKS);
  const active = weeks.flat().filter((day) => day.attempts > 0).length;
  const summary = `You practised on ${plural(active, "day")} in the last ${WEEKS} weeks.`;
  return (
    <div className="space-y-2">
      <svg viewBox={`0 0 ${WEEKS * STEP} ${TOP + 7 * STEP}`} role="img" aria-label={summary}>
        {weeks.map(([monday, ...rest], column) =>
          monday ? (
            <g key={monday.day} transform={`translate(${column * STEP} 0)`}>
              {Number(monday.day.slice(8)) <= 7 && column < WEEKS - 1 && (
                <text y={9} className="fill-muted text-[10px]">
                  {shortDate(monday.day, {})}
                </text>
              )}
              {[monday, ...rest].map(({ day, attempts, solves }, row) => (
                <rect
                  key={day}
                  y={TOP + row * STEP}
                  width={STEP - 2.5}
                  height={STEP - 2.5}
                  rx={2.5}
                  className={shade(attempts)}
                >
                  <title>{`${formatDate(day)}: ${plural(attempts, "attempt")}, ${solves} accepted`}</title>
                </rect>
              ))}
            </g>
          ) : null,
        )}
      </svg>
      <p className="text-sm text-muted">{summary} A stronger colour means more attempts.</p>
    </div>
  );
}
