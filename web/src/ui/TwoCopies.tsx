import { diffLines, diffWordsWithSpace } from "diff";
import { type ReactNode, useEffect, useMemo, useRef } from "react";
import type { Side } from "../api/merge";
import type { Saving } from "../api/saves";
import { Button } from "./Button";
import { ErrorNotice } from "./states";

/** A label, and the text of that field. */
export type Described = [string, string][];

// Past this many differences, marking them would take seconds and help no one.
const BOUNDED = { maxEditLength: 500 };

function marked(mine: string, stored: string, isCode: boolean): Record<Side, ReactNode> {
  const parts = isCode
    ? diffLines(stored, mine, BOUNDED)
    : diffWordsWithSpace(stored, mine, BOUNDED);
  const without = (other: "added" | "removed") =>
    parts
      ?.map((part, key) => ({ ...part, key }))
      .filter((part) => !part[other])
      .map(({ key, added, removed, value }) =>
        added || removed ? (
          <mark key={key} className="rounded-sm bg-info-soft text-info">
            {value}
          </mark>
        ) : (
          value
        ),
      );
  return {
    mine: mine && (without("removed") ?? mine),
    stored: stored && (without("added") ?? stored),
  };
}

function Text({
  label,
  isCode,
  children,
}: {
  label: string;
  isCode: boolean;
  children: ReactNode;
}) {
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    const first = box.current?.querySelector("mark");
    if (first) box.current?.scrollTo({ top: first.offsetTop - 48 });
  }, []);
  return (
    <section
      ref={box}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      aria-label={label}
      className={`relative max-h-44 overflow-auto ${isCode ? "whitespace-pre font-mono text-xs" : "whitespace-pre-wrap [overflow-wrap:anywhere]"}`}
    >
      {children || <i className="text-muted">Empty</i>}
    </section>
  );
}

/** Shows the fields in which two copies differ, and asks which to keep. */
export function TwoCopies({
  mine,
  stored,
  isCode = false,
  title = "This was also changed in another tab or on another device",
  storedName = "Saved from elsewhere",
  busy,
  onKeep,
}: Record<Side, Described> & {
  isCode?: boolean;
  title?: string;
  storedName?: string;
  busy?: boolean;
  onKeep: (side: Side) => void;
}) {
  const panel = useRef<HTMLDivElement>(null);
  // It does not take the focus: the student may be typing, and a space would choose for them.
  useEffect(() => {
    panel.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const fields = useMemo(
    () =>
      mine
        .map(([label, text], index) => ({ label, text, other: stored[index]?.[1] ?? "" }))
        .filter(({ text, other }) => text !== other)
        .map(({ label, text, other }) => ({ label, ...marked(text, other, isCode) })),
    [mine, stored, isCode],
  );
  const sides = [
    ["mine", "Typed here", "Keep this page's"],
    ["stored", storedName, "Keep the other"],
  ] as const;
  return (
    <div
      ref={panel}
      className="@container scroll-my-20 space-y-3 rounded-lg bg-warn-soft p-3 text-sm"
    >
      <div role="alert">
        <p className="font-medium text-warn">{title}</p>
        <p>Nothing has been overwritten. To keep some of each, first edit what you typed here.</p>
      </div>
      <div className="grid grid-cols-1 gap-3 @sm:grid-cols-2">
        {sides.map(([side, name, action]) => (
          <div key={side} className="flex flex-col gap-2 rounded-lg border bg-surface p-3">
            <p className="font-semibold">{name}</p>
            {fields.map((field) => (
              <div key={field.label}>
                {!isCode && <p className="text-xs text-muted">{field.label}</p>}
                <Text label={`${field.label}, ${name.toLowerCase()}`} isCode={isCode}>
                  {field[side]}
                </Text>
              </div>
            ))}
            <Button size="sm" className="mt-auto" busy={busy} onClick={() => onKeep(side)}>
              {action}
            </Button>
          </div>
        ))}
      </div>
    </div>
  );
}

/** Why a form's save did not go through: a clash to settle, or an error. */
export function SaveTrouble<Copy>({
  saving,
  describe,
}: {
  saving: Saving<Copy>;
  describe: (copy: Copy) => Described;
}) {
  const { clash } = saving;
  return (
    <>
      {clash && (
        <TwoCopies
          mine={describe(clash.mine)}
          stored={describe(clash.stored)}
          busy={saving.isPending}
          onKeep={saving.keep}
        />
      )}
      <ErrorNotice error={saving.error} />
    </>
  );
}
