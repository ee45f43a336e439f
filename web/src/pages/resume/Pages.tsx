import type { UseQueryResult } from "@tanstack/react-query";
import type { Schemas } from "../../api/client";
import { Checkbox, Loading, Segmented } from "../../ui";

type Look = Schemas["ResumeLook"];

const TEMPLATES = { modern: "Modern", classic: "Classic", technical: "Technical" };
const PAPERS = { a4: "A4", letter: "Letter" };

export function LookChoices({
  look,
  disabled,
  onChange,
}: {
  look: Partial<Look>;
  disabled?: boolean;
  onChange: (changes: Partial<Look>) => void;
}) {
  return (
    <fieldset
      disabled={disabled}
      className="flex flex-wrap items-center justify-between gap-2 text-sm disabled:opacity-60"
    >
      <Segmented
        label="Template"
        value={look.template ?? "modern"}
        options={TEMPLATES}
        onChange={(template) => onChange({ template })}
      />
      <Segmented
        label="Paper"
        value={look.paper ?? "a4"}
        options={PAPERS}
        onChange={(paper) => onChange({ paper })}
      />
      <Checkbox
        label="Fit to one page"
        checked={look.one_page ?? false}
        onChange={({ target }) => onChange({ one_page: target.checked })}
      />
    </fieldset>
  );
}

/** The typeset pages, under what was done to fit them. */
export function Pages({ preview }: { preview: UseQueryResult<Schemas["ResumePreview"], unknown> }) {
  const shown = preview.isError ? undefined : preview.data;
  const pages = (shown?.pages ?? []).map((picture, index) => ({ picture, number: index + 1 }));
  const notes = [...new Set(shown?.fitting)];
  return (
    <>
      {notes.length > 0 && (
        <div
          role="status"
          className="shrink-0 space-y-1 rounded-lg bg-info-soft px-3.5 py-2 text-sm"
        >
          <p className="font-medium text-info">To fit one page</p>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
          <ul tabIndex={0} className="max-h-32 list-inside list-disc overflow-y-auto">
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
          {notes.length > 1 && (
            <p className="text-xs text-muted">
              Only this print is cut. To choose for yourself, hide or edit entries under Write.
            </p>
          )}
        </div>
      )}
      {preview.isPending && <Loading label="Typesetting" />}
      <section
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        aria-label="Preview"
        aria-busy={preview.isFetching}
        className="min-h-0 space-y-3 overflow-y-auto transition-opacity aria-busy:opacity-70"
      >
        {pages.map(({ picture, number }) => (
          <img
            key={number}
            src={picture}
            alt={`Page ${number} of your resume`}
            className="w-full rounded-lg border"
          />
        ))}
      </section>
    </>
  );
}
