import type { Schemas } from "../../api/client";
import { plural } from "../../ui";

type Row = [label: string, text?: string | null, wrong?: boolean];

/** A program's blank output is an answer too, and is not left out. */
export function answerRows(
  { call, expected, got }: { call?: string | null; expected?: string | null; got?: string | null },
  isProgram: boolean,
  wrong: boolean,
): Row[] {
  const shown = (text?: string | null) => (text?.trim() === "" ? "(nothing)" : text);
  return [
    [isProgram ? "Input" : "Call", shown(call)],
    ["Expected", shown(expected)],
    ["Yours", shown(got), wrong],
  ];
}

/** A long input is cut short, and cannot be run again. */
export const isWhole = (call?: string | null): call is string => !!call && !call.endsWith("…");

/** Labelled pieces of code or output. Those with no text are left out. */
export function Values({ rows }: { rows: Row[] }) {
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-3 gap-y-1 rounded-lg bg-sunken p-3 text-sm">
      {rows.map(
        ([label, text, wrong]) =>
          text && (
            <div key={label} className="contents">
              <dt className="text-xs text-muted">{label}</dt>
              <dd
                tabIndex={text.length > 200 || text.split("\n").length > 8 ? 0 : undefined}
                className={`max-h-52 overflow-y-auto whitespace-pre-wrap font-mono text-[0.8125rem] wrap-anywhere ${wrong ? "text-bad" : ""}`}
              >
                {text}
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function DataTable({ table, title }: { table: Schemas["Table"]; title: string }) {
  const cell = "border px-2 py-0.5 text-left whitespace-pre";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, by keyboard too
    <div tabIndex={0} className="max-w-full overflow-x-auto">
      <table className="font-mono text-xs leading-relaxed">
        <caption className="whitespace-nowrap pb-1 text-left font-sans font-medium text-muted">
          {title} ({plural(table.rows.length + table.more_rows, "row")}
          {table.more_rows > 0 && `, ${table.rows.length} shown`})
        </caption>
        <thead className="bg-sunken">
          <tr>
            {[...table.columns.entries()].map(([at, name]) => (
              <th key={at} scope="col" className={`${cell} font-semibold`}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...table.rows.entries()].map(([number, row]) => (
            <tr key={number}>
              {[...row.entries()].map(([at, value]) => (
                <td key={at} className={cell}>
                  {value ?? <i className="text-muted">NULL</i>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function InputTables({ tables }: { tables: Schemas["Table"][] }) {
  return (
    <div className="flex flex-wrap items-start gap-4">
      {tables.map((table) => (
        <DataTable key={table.name} table={table} title={table.name} />
      ))}
    </div>
  );
}
