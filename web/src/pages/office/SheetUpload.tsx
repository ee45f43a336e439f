import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { Schemas } from "../../api/client";
import {
  Button,
  Checkbox,
  Disclosure,
  ErrorNotice,
  FileDrop,
  Loading,
  Notice,
  Options,
  plural,
  Select,
} from "../../ui";
import { Table } from "./Table";

type Preview = Schemas["SheetPreview"];
type Send = (file: File, options: object) => Promise<{ data?: Preview; error?: unknown }>;

export const WHO = {
  roll: "Roll number",
  username: "Username",
  email: "Email",
  name: "Name",
  last_name: "Last name",
};

/** Shows what a spreadsheet would do, and does it only when told to. */
export function SheetUpload({
  label,
  hint,
  holds,
  options,
  send,
  onApplied,
  children,
}: {
  label: string;
  hint: string;
  /** What a column can be said to hold. */
  holds: Record<string, string>;
  options: object;
  send: Send;
  onApplied: (applied: Preview) => void;
  /** The choices that make up `options`. */
  children: ReactNode;
}) {
  const [chosen, setChosen] = useState<{ file: File; at: number }>();
  const [columns, setColumns] = useState<Record<string, string | null>>({});
  const [leaveOut, setLeaveOut] = useState(false);
  const ask = async (more: object) => {
    const { data, error } = await send(chosen?.file as File, { ...options, columns, ...more });
    if (!data) throw error;
    return data;
  };
  const preview = useQuery({
    queryKey: ["sheet", chosen?.at, options, columns],
    queryFn: () => ask({}),
    enabled: !!chosen,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const apply = useMutation({
    mutationFn: () => ask({ apply: true, leave_out_doubtful: leaveOut }),
    onSuccess: (applied) => {
      setChosen(undefined);
      onApplied(applied);
    },
  });
  const choose = async (file: File) => {
    // A copy, as a browser will not send a file again once it has been changed in Excel.
    setChosen({ file: new File([await file.arrayBuffer()], file.name), at: Date.now() });
    setColumns({});
    setLeaveOut(false);
    apply.reset();
  };
  const shown = chosen && preview.data;
  return (
    <div className="space-y-4">
      <FileDrop label={label} hint={hint} file={chosen?.file} onFile={choose} />
      {chosen && <ErrorNotice error={preview.error} />}
      {chosen && preview.isLoading && <Loading label="Reading" />}
      {shown && (
        <>
          <h3 className="font-semibold">
            Preview: {shown.summary.join(", ") || "nothing to apply"}
          </h3>
          {shown.problem && <Notice tone="bad">{shown.problem}</Notice>}
          <Remarks preview={shown} />
          <Columns
            preview={shown}
            holds={holds}
            onChange={(heading, kind) =>
              setColumns({
                ...Object.fromEntries(
                  Object.entries(columns).filter(([, held]) => !kind || held !== kind),
                ),
                [heading]: kind || null,
              })
            }
          />
          <div className="max-h-96 overflow-y-auto">
            <Table label="Preview" columns={shown.headings} rows={shown.rows} />
          </div>
          <div>
            {children}
            {shown.doubts.length > 0 && (
              <Checkbox
                label={`Leave out the ${plural(shown.doubts.length, "doubtful row")}, and apply the rest`}
                checked={leaveOut}
                onChange={({ target }) => setLeaveOut(target.checked)}
              />
            )}
          </div>
          <ErrorNotice error={apply.error} />
          <Button
            variant="primary"
            busy={apply.isPending || preview.isFetching}
            disabled={
              !!shown.problem || !shown.rows.length || (shown.doubts.length > 0 && !leaveOut)
            }
            onClick={() => apply.mutate()}
          >
            Apply
          </Button>
        </>
      )}
    </div>
  );
}

function Remarks({ preview: { doubts, notes } }: { preview: Preview }) {
  const list = (lines: string[]) => (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <ul tabIndex={0} className="max-h-48 overflow-y-auto">
      {[...new Set(lines)].map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
  return (
    <>
      {doubts.length > 0 && (
        <Notice tone="warn">
          <p className="font-medium">
            {plural(doubts.length, "doubtful row")}. Mend the file and choose it again, or leave
            them out.
          </p>
          {list(doubts.map(({ where, why }) => `${where}: ${why}`))}
        </Notice>
      )}
      {notes.length > 0 && <Notice tone="neutral">{list(notes)}</Notice>}
    </>
  );
}

function Columns({
  preview: { columns, problem },
  holds,
  onChange,
}: {
  preview: Preview;
  holds: Record<string, string>;
  onChange: (heading: string, kind: string) => void;
}) {
  const unused = columns.filter((column) => !column.holds).map((column) => column.heading);
  const selects = (
    <div className="grid gap-3 sm:grid-cols-2 lg:grid-cols-4">
      {columns.map((column) => (
        <Select
          key={column.heading}
          label={column.heading}
          value={column.holds ?? ""}
          onChange={({ target }) => onChange(column.heading, target.value)}
        >
          <Options of={[["", "Left out"], ...Object.entries(holds)]} />
        </Select>
      ))}
    </div>
  );
  if (problem) return selects;
  return (
    <Disclosure
      summary={`Change what each column holds${unused.length ? `. Left out: ${unused.join(", ")}` : ""}`}
    >
      {selects}
    </Disclosure>
  );
}
