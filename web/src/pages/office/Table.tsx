import { type ReactNode, useState } from "react";
import { Button } from "../../ui";

const AT_A_TIME = 100;

/** It scrolls sideways within itself, and shows a long list a part at a time. */
export function Table({
  label,
  columns,
  rows,
}: {
  label: string;
  columns: string[];
  rows: ReactNode[][];
}) {
  const [most, setMost] = useState(AT_A_TIME);
  return (
    <div className="space-y-2">
      <section
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        aria-label={label}
        className="relative overflow-x-auto rounded-lg border bg-surface"
      >
        <table className="w-full text-left text-sm">
          <thead className="bg-sunken text-muted">
            <tr>
              {columns.map((column) => (
                <th key={column} className="px-3 py-2 font-medium whitespace-nowrap">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...rows.slice(0, most).entries()].map(([row, cells]) => (
              <tr key={row} className="border-t align-top">
                {[...cells.entries()].map(([place, cell]) => (
                  <td key={place} className="px-3 py-2">
                    <div className="w-max max-w-[min(20rem,60vw)]">{cell}</div>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {rows.length === 0 && <p className="border-t p-3 text-sm text-muted">Nobody.</p>}
      </section>
      {rows.length > most && (
        <Button size="sm" onClick={() => setMost(most + 5 * AT_A_TIME)}>
          Show more of the {rows.length}
        </Button>
      )}
    </div>
  );
}

export const matches = (search: string, ...texts: unknown[]) =>
  texts.join(" ").toLowerCase().includes(search.trim().toLowerCase());
