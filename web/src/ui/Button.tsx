import { Copy, Download, LoaderCircle } from "lucide-react";
import { type ComponentProps, useState } from "react";
import { Link } from "react-router";

const VARIANTS = {
  primary: "bg-accent text-on-accent hover:brightness-110",
  secondary: "border bg-surface hover:bg-sunken",
  ghost: "text-muted hover:bg-sunken hover:text-ink",
  danger: "border border-bad/40 bg-surface text-bad hover:bg-bad-soft",
};
const SIZES = { md: "min-h-10 px-4", sm: "min-h-8 px-2.5" };

type Look = { variant?: keyof typeof VARIANTS; size?: keyof typeof SIZES; className?: string };

/** For an element that should look like a button, such as an outside link. */
export function buttonClass({ variant = "secondary", size = "md", className = "" }: Look = {}) {
  return `inline-flex items-center justify-center gap-2 rounded-lg py-1 text-sm font-medium transition disabled:opacity-60 aria-disabled:opacity-60 [&>svg]:size-4 [&>svg]:shrink-0 ${VARIANTS[variant]} ${SIZES[size]} ${className}`;
}

export function Button({
  variant,
  size,
  className,
  busy,
  onClick,
  children,
  ...rest
}: Look & ComponentProps<"button"> & { busy?: boolean }) {
  return (
    <button
      type="button"
      className={buttonClass({ variant, size, className })}
      // Not `disabled`, which would take the keyboard's focus away.
      aria-disabled={busy || undefined}
      aria-busy={busy}
      onClick={(event) => {
        // A double click's second half would act on whatever the first half brought up.
        if (busy || event.detail > 1) event.preventDefault();
        else onClick?.(event);
      }}
      {...rest}
    >
      {busy && <LoaderCircle className="animate-spin" aria-hidden />}
      {children}
    </button>
  );
}

/** A lesser action, beside the thing that it acts on. */
export function QuietButton(props: ComponentProps<typeof Button>) {
  return <Button variant="ghost" size="sm" {...props} />;
}

export function ButtonLink({
  variant,
  size,
  className,
  ...rest
}: Look & ComponentProps<typeof Link>) {
  return <Link className={buttonClass({ variant, size, className })} {...rest} />;
}

export function DownloadLink({ variant, size, children, ...rest }: Look & ComponentProps<"a">) {
  return (
    <a download className={buttonClass({ variant, size })} {...rest}>
      <Download aria-hidden /> {children}
    </a>
  );
}

/** Absent where the browser gives a page no clipboard, as over plain HTTP. */
export function CopyButton({ text, children }: { text: string; children: string }) {
  const [copied, setCopied] = useState<string>();
  if (!navigator.clipboard) return null;
  return (
    <Button
      size="sm"
      onClick={() => navigator.clipboard.writeText(text).then(() => setCopied(text))}
    >
      <Copy aria-hidden /> {copied === text ? "Copied" : children}
    </Button>
  );
}
