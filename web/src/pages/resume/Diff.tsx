import { diffArrays } from "diff";
import { ArrowUp } from "lucide-react";
import type { Change } from "./version";

const words = (text: string) => text.match(/[^\s,]+|,?\s+|,/g) ?? [];

export function Words({ before, after }: { before: string; after: string }) {
  const parts = diffArrays(words(before), words(after)).map((part, key) => ({ ...part, key }));
  const side = (other: "added" | "removed") =>
    parts
      .filter((part) => !part[other])
      .map(({ key, added, removed, value }) => {
        const text = value.join("");
        if (added)
          return (
            <ins key={key} className="rounded-sm bg-good-soft text-good no-underline">
              {text}
            </ins>
          );
        if (removed)
          return (
            <del key={key} className="rounded-sm bg-bad-soft text-bad">
              {text}
            </del>
          );
        return text;
      });
  return (
    <>
      {parts.some((part) => part.removed) && (
        <p className="whitespace-pre-line text-muted">{side("added")}</p>
      )}
      {after && <p className="whitespace-pre-line">{side("removed")}</p>}
    </>
  );
}

function Order({ before, after }: { before: string; after: string }) {
  if (!after.includes("\n")) {
    return (
      <>
        <p className="text-muted">Was: {before}</p>
        <p>Now: {after}</p>
      </>
    );
  }
  const old = before.split("\n");
  const rows = after.split("\n").map((text, place) => ({ text, place, was: old.indexOf(text) }));
  return (
    <ol className="list-decimal space-y-0.5 pl-5">
      {rows.map(({ text, place, was }) => (
        <li key={place} className={was > place ? "" : "text-muted"}>
          {text}{" "}
          {was > place && (
            <span className="whitespace-nowrap text-xs font-medium text-good">
              <ArrowUp className="inline size-3" aria-hidden /> from {was + 1}
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}

export function Diff({ change }: { change: Change }) {
  if (!change.before && !change.after) return null;
  const Kind = change.kind === "order" ? Order : Words;
  return (
    <div className="space-y-1.5 rounded-lg border px-3 py-2 text-sm [overflow-wrap:anywhere]">
      <Kind before={change.before ?? ""} after={change.after} />
    </div>
  );
}
