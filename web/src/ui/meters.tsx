const FILLS = { accent: "bg-accent", good: "bg-good", warn: "bg-warn", bad: "bg-bad" };

/** A bar for a value from 0 to `max`. */
export function Meter({
  label,
  value,
  max = 100,
  tone = "accent",
}: {
  label: string;
  value: number;
  max?: number;
  tone?: keyof typeof FILLS;
}) {
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={max}
      className="h-2 w-full overflow-hidden rounded-full bg-sunken"
    >
      <div
        className={`h-full rounded-full transition-[width] ${FILLS[tone]}`}
        style={{ width: `${max ? Math.min(100, (100 * value) / max) : 0}%` }}
      />
    </div>
  );
}

/** A score out of 100, or a dash when there is none. */
export function ScoreRing({
  label,
  value,
  size = 72,
}: {
  label: string;
  value: number | null | undefined;
  size?: number;
}) {
  const shown = value == null ? null : Math.round(value);
  const ring = { cx: 20, cy: 20, r: 17, fill: "none", strokeWidth: 3.5 };
  return (
    <svg
      viewBox="0 0 40 40"
      width={size}
      height={size}
      role="img"
      aria-label={`${label}: ${shown === null ? "none" : `${shown} of 100`}`}
      className="shrink-0"
    >
      <circle {...ring} className="stroke-line" />
      {!!shown && (
        <circle
          {...ring}
          pathLength={100}
          strokeDasharray={`${shown} 100`}
          strokeLinecap="round"
          transform="rotate(-90 20 20)"
          className="stroke-accent"
        />
      )}
      <text x="20" y="24.2" textAnchor="middle" className="fill-ink text-[12px] font-semibold">
        {shown ?? "–"}
      </text>
    </svg>
  );
}
