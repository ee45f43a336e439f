import { Link } from "react-router";
import type { Schemas } from "../../api/client";
import { useCohort } from "./cohort";

type Row = Schemas["FigureRow"] & { out_of?: number };

// Any darker, and the number on it could not be read.
const DARKEST_PERCENT = 45;

/** Each cell is a count, shaded by its share, that opens its list. */
export function HeatMap({
  label,
  rows,
  outOf,
  tones,
}: {
  label: string;
  rows: Row[];
  outOf: number;
  /** A colour for each of the first columns. */
  tones: string[];
}) {
  const { listOf } = useCohort();
  if (!rows[0]) return <p className="text-sm text-muted">Nothing to show yet.</p>;
  return (
    <div className="overflow-x-auto">
      <table className="w-full border-separate border-spacing-0.5 text-sm">
        <thead className="text-[0.6875rem] text-muted sm:text-xs">
          <tr>
            <th className="text-left font-medium">{label}</th>
            {rows[0].figures.map((figure) => (
              <th key={figure.label} className="w-[15%] px-0.5 font-medium">
                {figure.label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ title, figures, out_of = outOf }) => (
            <tr key={title}>
              <th scope="row" className="pr-1 text-left leading-tight font-normal">
                {title}
              </th>
              {figures.map((figure, place) => (
                <td key={figure.of} className="p-0">
                  <Link
                    to={listOf(figure.of)}
                    aria-label={`${title}, ${figure.label}: ${figure.count}`}
                    className="block rounded py-1 text-center tabular-nums outline-accent hover:outline-2"
                    style={{
                      background: `color-mix(in srgb, var(--color-${tones[place] ?? "accent"}) ${(DARKEST_PERCENT * figure.count) / (out_of || 1)}%, transparent)`,
                    }}
                  >
                    {figure.count}
                  </Link>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
