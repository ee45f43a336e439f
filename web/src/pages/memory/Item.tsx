import { CornerDownRight } from "lucide-react";
import { useState } from "react";
import type { Schemas } from "../../api/client";
import { formatDate, QuietButton, Tag, timeAgo } from "../../ui";
import { CorrectDialog, DetailsDialog, ForgetDialog } from "./ItemDialogs";

const DIALOGS = { Details: DetailsDialog, Correct: CorrectDialog, Forget: ForgetDialog };
type Action = keyof typeof DIALOGS;

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const USES_SHOWN = 3;

export function Item({ item, dated }: { item: Schemas["MemoryItem"]; dated: boolean }) {
  const [open, setOpen] = useState<Action>();
  const Open = open && DIALOGS[open];
  const actions: Action[] = Object.keys(item.correctable).length
    ? ["Details", "Correct", "Forget"]
    : ["Details", "Forget"];
  const uses = item.uses.slice(0, USES_SHOWN).map((use) => `${use.used_for} (${timeAgo(use.at)})`);
  if (item.uses.length > USES_SHOWN) uses.push(`${item.uses.length - USES_SHOWN} more`);
  return (
    <li className="space-y-1 px-4 pt-3 pb-2">
      <p className="line-clamp-4">{item.sentence}</p>
      {uses.length > 0 && (
        <p className="flex gap-1.5 text-sm text-muted">
          <CornerDownRight className="mt-0.5 size-3.5 shrink-0 text-accent" aria-hidden />
          <span className="min-w-0">Used for {uses.join(", ")}</span>
        </p>
      )}
      <div className="flex flex-wrap items-center gap-x-2">
        <Tag>{item.label}</Tag>
        <time dateTime={item.at} className="text-xs text-muted">
          {dated ? formatDate(item.at) : TIME.format(new Date(item.at))}
        </time>
        <div className="-mr-2 ml-auto flex">
          {actions.map((action) => (
            <QuietButton
              key={action}
              aria-label={`${action}: ${item.sentence.slice(0, 80)}`}
              onClick={() => setOpen(action)}
            >
              {action}
            </QuietButton>
          ))}
        </div>
      </div>
      {Open && <Open item={item} onClose={() => setOpen(undefined)} />}
    </li>
  );
}
