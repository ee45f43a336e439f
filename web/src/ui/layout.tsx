import type { ReactNode } from "react";

type Heading = { title: string; actions?: ReactNode; children: ReactNode };

const WIDTHS = { narrow: "max-w-3xl", usual: "max-w-5xl", wide: "max-w-[90rem]" };

/** A page's heading, tab title and width. */
export function Page({
  title,
  lead,
  actions,
  width = "usual",
  children,
}: Heading & { lead?: ReactNode; width?: keyof typeof WIDTHS }) {
  return (
    <div className={`mx-auto w-full space-y-6 ${WIDTHS[width]}`}>
      <title>{`${title} · Stepwell`}</title>
      <header className="flex flex-wrap items-end justify-between gap-3">
        <div className="min-w-0 grow basis-80">
          <h1 className="text-2xl font-semibold tracking-tight">{title}</h1>
          {lead && <p className="mt-1 max-w-2xl text-muted">{lead}</p>}
        </div>
        {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

export function Card({
  title,
  actions,
  className = "",
  children,
}: Partial<Heading> & { className?: string }) {
  return (
    <section className={`min-w-0 rounded-xl border bg-surface p-4 sm:p-5 ${className}`}>
      {title && (
        <div className="mb-3 flex flex-wrap items-center justify-between gap-2">
          <h2 className="text-base font-semibold">{title}</h2>
          {actions}
        </div>
      )}
      {children}
    </section>
  );
}

/** Detail that most students will not need. */
export function Disclosure({ summary, children }: { summary: ReactNode; children: ReactNode }) {
  return (
    <details>
      <summary className="py-1 text-sm font-medium text-muted hover:text-ink">{summary}</summary>
      <div className="mt-2 space-y-2 text-sm">{children}</div>
    </details>
  );
}

/** One of a few views or filters. */
export function Segmented<Value extends string>({
  label,
  value,
  options,
  onChange,
}: {
  label: string;
  value: Value;
  /** The label of each value, in the order shown. */
  options: Record<Value, ReactNode>;
  onChange: (value: Value) => void;
}) {
  return (
    <fieldset
      aria-label={label}
      className="inline-flex flex-wrap gap-0.5 rounded-lg bg-sunken p-0.5"
    >
      {(Object.keys(options) as Value[]).map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
          className="min-h-8 rounded-md px-3 text-sm font-medium text-muted hover:text-ink aria-pressed:bg-raised aria-pressed:text-ink aria-pressed:shadow-sm"
        >
          {options[option]}
        </button>
      ))}
    </fieldset>
  );
}
