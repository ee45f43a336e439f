import { Pencil, Plus } from "lucide-react";
import { useState } from "react";
import { useSearchParams } from "react-router";
import { Card, QuietButton, Tag } from "../../ui";
import { EntryDialog } from "./EntryDialog";
import { datesOf, itemsOf, textOf, titleOf } from "./entry";
import type { Entry, Part } from "./parts";

/** Equal items are possible, so a key is an item and its count so far. */
export function keyed<Item>(items: Item[]): [string, Item][] {
  const counts = new Map<string, number>();
  return items.map((item) => {
    const text = JSON.stringify(item);
    counts.set(text, (counts.get(text) ?? 0) + 1);
    return [`${counts.get(text)}${text}`, item];
  });
}

type Shown = { part: Part; entry: Entry; unknown?: string[] };

/** `unknown` is given for an entry that was read from a file. */
export function EntryFields({ part, entry, unknown }: Shown) {
  const ofKind = (kind?: string) => part.fields.filter((field) => field.kind === kind);
  const [title, ...facts] = ofKind()
    .filter((field) => field.key !== "dateText")
    .map((field) => textOf(entry, field));
  const details = [...facts, datesOf(entry)].filter(Boolean);
  const prose = ofKind("text").map((field) => textOf(entry, field))[0];
  const tags = ofKind("commas").flatMap((field) => itemsOf(entry, field));
  const lines = ofKind("lines").flatMap((field) => itemsOf(entry, field));
  return (
    <div className="min-w-0 flex-1 space-y-1.5 text-sm [overflow-wrap:anywhere]">
      {title ? (
        <h3 className="font-semibold">{title}</h3>
      ) : (
        unknown &&
        !["skills", "profiles"].includes(part.key) && (
          <Tag tone="warn">{part.fields[0]?.label} not found</Tag>
        )
      )}
      {details.length > 0 && (
        <p className="flex flex-wrap gap-x-1.5 text-muted">
          {keyed(details).map(([key, detail]) => (
            <span key={key} className="not-last:after:ml-1.5 not-last:after:content-['·']">
              {detail}
            </span>
          ))}
        </p>
      )}
      {prose && <p>{prose}</p>}
      {tags.length > 0 && (
        <div className="flex flex-wrap gap-1">
          {keyed(tags).map(([key, tag]) => (
            <Tag key={key} tone={unknown?.includes(tag) ? "warn" : "neutral"}>
              {tag}
            </Tag>
          ))}
        </div>
      )}
      {lines.length > 0 && (
        <ul className="space-y-0.5">
          {keyed(lines).map(([key, line]) => {
            const isItem = part.key !== "sections" || line.startsWith("- ");
            return (
              <li key={key} className={isItem ? "ml-4 list-disc" : ""}>
                {line.replace(/^- /, "")}
              </li>
            );
          })}
        </ul>
      )}
    </div>
  );
}

export function PartCard({
  part,
  entries,
  versions,
  unrecognised = [],
}: {
  part: Part;
  entries: Entry[];
  versions: string[];
  unrecognised?: string[];
}) {
  const isAskedFor = useSearchParams()[0].get("edit") === part.key;
  const [open, setOpen] = useState<{ entry: Entry | null; version?: string } | undefined>(
    isAskedFor ? { entry: entries[0] ?? null, version: versions[0] } : undefined,
  );
  const add = part.key !== "basics" && (
    <QuietButton onClick={() => setOpen({ entry: null })}>
      <Plus aria-hidden /> Add a {part.one}
    </QuietButton>
  );
  return (
    <Card title={part.title} actions={add}>
      {entries.length === 0 && <p className="text-sm text-muted">None found in your resume.</p>}
      <ul className="divide-y">
        {keyed(entries).map(([key, entry], index) => (
          <li key={key} className="flex items-start gap-2 py-3 first:pt-0 last:pb-0">
            <EntryFields part={part} entry={entry} unknown={unrecognised} />
            <QuietButton
              aria-label={`Edit ${part.key === "basics" ? part.one : titleOf(entry, part)}`}
              onClick={() => setOpen({ entry, version: versions[index] })}
            >
              <Pencil aria-hidden />
            </QuietButton>
          </li>
        ))}
      </ul>
      {unrecognised.length > 0 && (
        <p className="mt-3 rounded-lg bg-warn-soft px-3 py-2 text-sm text-warn">
          <strong>Not recognised:</strong> {unrecognised.join(", ")}. These stay on your resume but
          do not count towards a match. Check the spelling, or use a more common name.
        </p>
      )}
      {open && <EntryDialog part={part} {...open} onClose={() => setOpen(undefined)} />}
    </Card>
  );
}
