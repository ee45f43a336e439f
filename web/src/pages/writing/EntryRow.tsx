import { ArrowDown, ArrowUp, Eye, EyeOff, Hammer, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { $api } from "../../api/client";
import { same } from "../../api/merge";
import { Button, Confirm, Dialog, QuietButton, Tag } from "../../ui";
import { entriesOf, titleOf } from "../reading/entry";
import { EntryFields } from "../reading/PartCard";
import type { Entry, Part } from "../reading/parts";
import { type Built, BulletBuilder, dropAnswers } from "../review/BulletBuilder";
import { withEntries } from "./steps";
import type { Drafting } from "./useDraft";

type Props = { part: Part; entry: Entry; index: number; drafting: Drafting; onEdit: () => void };

export function EntryRow({ part, entry, index, drafting, onEdit }: Props) {
  const [open, setOpen] = useState<"builder" | "removal">();
  const close = () => setOpen(undefined);
  const remember = $api.useMutation("post", "/api/bullets/answers", { meta: { quiet: true } });
  const title = titleOf(entry, part);
  const count = entriesOf(drafting.draft.resume, part).length;
  /** Puts `instead` in the entry's place, or `by` places from it. */
  const put = (instead: Entry[], by = 0, done = close) =>
    drafting.change((draft) => {
      const entries = [...entriesOf(draft.resume, part)];
      const at = same(entries[index], entry) ? index : entries.findIndex((x) => same(x, entry));
      if (at < 0) return draft;
      entries.splice(at, 1);
      entries.splice(Math.max(0, at + by), 0, ...instead);
      return { ...draft, resume: withEntries(draft.resume, part, entries) };
    }, done);
  const addBullet = ({ text, answers }: Built) => {
    const about =
      part.key === "work" ? [entry.position, entry.name].filter(Boolean).join(" at ") : title;
    const highlights = [...((entry.highlights ?? []) as string[]), text.replace(/\s+/g, " ")];
    const done = () => {
      dropAnswers(title);
      close();
    };
    remember.mutate(
      { body: { ...answers, about } },
      { onSuccess: () => put([{ ...entry, highlights }], 0, done) },
    );
  };
  const { hidden, ...shown } = entry;
  const request = {
    isPending: remember.isPending || drafting.saving.isPending,
    error: remember.error ?? drafting.saving.error,
  };
  return (
    <li aria-label={title} className="space-y-2 py-3 first:pt-0">
      <div className={`flex items-start gap-2 ${hidden ? "opacity-70" : ""}`}>
        <EntryFields part={part} entry={entry} />
        {Boolean(hidden) && <Tag>Hidden</Tag>}
      </div>
      <div className="flex flex-wrap items-center gap-0.5">
        {["projects", "work"].includes(part.key) && (
          <Button
            size="sm"
            variant={entry.highlights ? "secondary" : "primary"}
            className="mr-auto max-sm:mb-1 max-sm:w-full"
            onClick={() => setOpen("builder")}
          >
            <Hammer aria-hidden /> Build a bullet
          </Button>
        )}
        <QuietButton aria-label={`Edit ${title}`} title="Edit" onClick={onEdit}>
          <Pencil aria-hidden />
        </QuietButton>
        {index > 0 && (
          <QuietButton
            aria-label={`Move ${title} up`}
            title="Move up"
            onClick={() => put([entry], -1)}
          >
            <ArrowUp aria-hidden />
          </QuietButton>
        )}
        {index < count - 1 && (
          <QuietButton
            aria-label={`Move ${title} down`}
            title="Move down"
            onClick={() => put([entry], 1)}
          >
            <ArrowDown aria-hidden />
          </QuietButton>
        )}
        <QuietButton
          aria-label={`${hidden ? "Show" : "Hide"} ${title}`}
          title={hidden ? "Show" : "Hide"}
          onClick={() => put([hidden ? shown : { ...entry, hidden: true }])}
        >
          {hidden ? <Eye aria-hidden /> : <EyeOff aria-hidden />}
        </QuietButton>
        <QuietButton
          aria-label={`Remove ${title}`}
          title="Remove"
          onClick={() => setOpen("removal")}
        >
          <Trash2 aria-hidden />
        </QuietButton>
      </div>
      {open === "builder" && (
        <Dialog title={`A bullet for ${title}`} onClose={close}>
          <BulletBuilder name={title} request={request} onUse={addBullet} />
        </Dialog>
      )}
      {open === "removal" && (
        <Confirm
          title={`Remove ${title}?`}
          action="Remove it"
          request={drafting.saving}
          onConfirm={() => put([])}
          onClose={close}
        >
          If you may want it for another role, hide it instead.
        </Confirm>
      )}
    </li>
  );
}
