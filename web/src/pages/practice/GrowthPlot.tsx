import type { Schemas } from "../../api/client";

const BOX = { width: 360, height: 170, left: 42, right: 350, top: 10, bottom: 136 };
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });

/** Plain axes, not logarithmic ones, so that n is a straight line and n² visibly bends away. */
export function GrowthPlot({
  chart,
  isPython,
}: {
  chart: Schemas["GrowthChart"];
  isPython: boolean;
}) {
  const counted = chart.points.flatMap(({ yours, ...rest }) => (yours ? [{ yours, ...rest }] : []));
  // Another language's counts are of another order, so the curves are made to meet a quarter along.
  const meeting = counted.findLast(({ size }) => 4 * size <= (counted.at(-1)?.size ?? 0));
  const scale = !isPython && meeting?.reference ? meeting.yours / meeting.reference : 1;
  const points = counted.map((point) => ({ ...point, reference: point.reference * scale }));
  const last = points.at(-1);
  const heading = <h3 className="font-medium">{chart.summary}</h3>;
  if (!last || points.length < 3) return heading;

  const tallest = Math.max(...points.flatMap((point) => [point.yours, point.reference]));
  const x = (size: number) => BOX.left + ((BOX.right - BOX.left) * size) / last.size;
  const y = (count: number) => BOX.bottom - ((BOX.bottom - BOX.top) * count) / tallest;
  const line = (whose: "yours" | "reference") =>
    points.map((point) => `${x(point.size)},${y(point[whose])}`).join(" ");
  const yourStroke = chart.slower_than_reference ? "stroke-warn" : "stroke-accent";
  const summary = `At size ${last.size.toLocaleString()}, yours takes ${compact.format(last.yours)} operations`;

  return (
    <section className="space-y-2">
      {heading}
      <div className="flex flex-wrap items-center gap-x-6 gap-y-2">
        <svg
          viewBox={`0 0 ${BOX.width} ${BOX.height}`}
          role="img"
          aria-label="Operations by input size, yours and the reference's"
          className="w-full max-w-90 fill-muted text-[11px]"
        >
          {[0, 0.5, 1].map((share) => (
            <g key={share}>
              <path d={`M${BOX.left} ${y(share * tallest)}H${BOX.right}`} className="stroke-line" />
              <text x={BOX.left - 6} y={y(share * tallest) + 4} textAnchor="end">
                {compact.format(share * tallest)}
              </text>
              <text
                x={x(share * last.size)}
                y={BOX.bottom + 15}
                textAnchor={share === 1 ? "end" : "middle"}
              >
                {Math.round(share * last.size).toLocaleString()}
              </text>
            </g>
          ))}
          <text x={x(last.size / 2)} y={BOX.height - 3} textAnchor="middle">
            input size
          </text>
          <g fill="none" strokeLinejoin="round">
            <polyline points={line("yours")} strokeWidth={3} className={yourStroke} />
            <polyline
              points={line("reference")}
              strokeWidth={1.5}
              strokeDasharray="5 4"
              className="stroke-ink"
            />
          </g>
        </svg>
        <div className="min-w-36 flex-1 space-y-1 text-sm">
          <Key label="Yours" className={yourStroke} />
          <Key label="Reference" className="stroke-ink" dashed />
          <p className="pt-1 text-xs text-muted">
            {isPython
              ? `${summary} and the reference ${compact.format(last.reference)}. These are machine operations, and one line of Python takes hundreds, so compare the two curves.`
              : `${summary}. The reference is in Python, so its curve is scaled to yours: compare their shapes.`}
          </p>
        </div>
      </div>
    </section>
  );
}

function Key({ label, className, dashed }: { label: string; className: string; dashed?: boolean }) {
  return (
    <p className="flex items-center gap-2">
      <svg width={23} height={4} aria-hidden="true">
        <path
          d="M0 2H23"
          strokeWidth={dashed ? 1.5 : 3}
          strokeDasharray={dashed ? "5 4" : undefined}
          className={className}
        />
      </svg>
      {label}
    </p>
  );
}
