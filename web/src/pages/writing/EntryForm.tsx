import { type ReactNode, useState } from "react";
import { same } from "../../api/merge";
import { dropUnsent, useUnsent } from "../../api/unsent";
import { type Fields, Form, Notice } from "../../ui";
import { Control } from "../reading/Control";
import { entriesOf, textOf, withForm } from "../reading/entry";
import { faultIn } from "../reading/faults";
import type { Entry } from "../reading/parts";
import { type Ask, formOf, withEntries } from "./steps";
import type { Drafting } from "./useDraft";

type Props = {
  ask: Ask;
  /** Of the entry that is edited. One past the last adds an entry. */
  index: number;
  drafting: Drafting;
  onDone: () => void;
  children: ReactNode;
};

export const unsentName = (ask: Ask, index: number) => `writing:${ask.part.key}:${index}`;

/** What is typed stays in this browser until it is saved. An untouched form saves nothing. */
export function EntryForm({ ask, index, drafting, onDone, children }: Props) {
  const [entry] = useState<Entry>(entriesOf(drafting.draft.resume, ask.part)[index] ?? {});
  const [typed, setTyped] = useUnsent<Record<string, string>>(unsentName(ask, index), {});
  const [fault, setFault] = useState<string>();
  const form = formOf(ask, entry);
  const finish = () => {
    dropUnsent(unsentName(ask, index));
    onDone();
  };
  const save = (field: Fields) => {
    const edited = withForm(entry, form, field);
    const needed = form.fields.find(({ key }) => key === ask.needs);
    const isSkipped = ask.part.key !== "basics" && same(edited, entry);
    const lacks = needed && !isSkipped && !textOf(edited, needed) && `${needed.label} is needed.`;
    const found = lacks || faultIn(entry, edited, form);
    setFault(found);
    if (found) return;
    if (same(edited, entry)) return finish();
    drafting.change((draft) => {
      const entries = [...entriesOf(draft.resume, ask.part)];
      // It may have been moved, or removed, since the form was opened.
      const at = ask.part.key === "basics" ? 0 : entries.findIndex((each) => same(each, entry));
      entries[at < 0 ? entries.length : at] = edited;
      return { ...draft, resume: withEntries(draft.resume, ask.part, entries) };
    }, finish);
  };
  return (
    <Form
      onSubmit={save}
      onInput={({ target }) => {
        const { name, value } = target as HTMLInputElement;
        setTyped({ ...typed, [name]: value });
      }}
    >
      <div className="grid gap-3 sm:grid-cols-2">
        {form.fields.map((field) => (
          <Control key={field.key} field={field} text={typed[field.key] ?? textOf(entry, field)} />
        ))}
      </div>
      {fault && <Notice tone="bad">{fault}</Notice>}
      <div className="flex flex-wrap gap-2">{children}</div>
    </Form>
  );
}
