import { FileCheck, Upload } from "lucide-react";
import { type ComponentProps, type FormEvent, type ReactNode, useId } from "react";
import { Button } from "./Button";
import { ErrorNotice, type RequestState } from "./states";

type Labelled = { label: string; hint?: ReactNode; className?: string };
type ControlProps = { id: string; className: string; "aria-describedby"?: string };

/** Reads a form's field by name, as it is at that moment. An absent one is empty. */
export type Fields = (name: string) => string;

/** A form that the page sends itself. */
export function Form({
  onSubmit,
  ...rest
}: Omit<ComponentProps<"form">, "onSubmit"> & {
  onSubmit: (field: Fields, form: HTMLFormElement) => void;
}) {
  const submit = (event: FormEvent<HTMLFormElement>) => {
    event.preventDefault();
    const form = event.currentTarget;
    onSubmit((name) => String(new FormData(form).get(name) ?? ""), form);
  };
  return <form className="space-y-4" onSubmit={submit} {...rest} />;
}

/** A form's main button, under the reason that its request failed. */
export function Submit({
  request,
  ...rest
}: { request: RequestState } & ComponentProps<typeof Button>) {
  return (
    <>
      <ErrorNotice error={request.error} />
      <Button type="submit" variant="primary" busy={request.isPending} {...rest} />
    </>
  );
}

/** Few people type the "https://" of an address. */
export function withScheme(typed: string) {
  const address = typed.trim();
  return /^[\w-]+(\.[\w-]+)+([/?#]\S*)?$/.test(address) ? `https://${address}` : address;
}

function Field({
  label,
  hint,
  className = "",
  control,
}: Labelled & { control: (props: ControlProps) => ReactNode }) {
  const id = useId();
  const hintId = hint ? `${id}-hint` : undefined;
  return (
    <div className={`space-y-1 ${className}`}>
      <label htmlFor={id} className="block text-sm font-medium">
        {label}
      </label>
      {control({ id, className: "control block", "aria-describedby": hintId })}
      {hint && (
        <p id={hintId} className="text-xs text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

export function Input({ label, hint, className, ...rest }: Labelled & ComponentProps<"input">) {
  return <Field {...{ label, hint, className }} control={(own) => <input {...own} {...rest} />} />;
}

export function TextArea({
  label,
  hint,
  className,
  ...rest
}: Labelled & ComponentProps<"textarea">) {
  return (
    <Field
      {...{ label, hint, className }}
      control={(own) => <textarea rows={4} {...own} {...rest} />}
    />
  );
}

export function Select({ label, hint, className, ...rest }: Labelled & ComponentProps<"select">) {
  return <Field {...{ label, hint, className }} control={(own) => <select {...own} {...rest} />} />;
}

/** The choices of a select: each a value and its label. */
export function Options({ of }: { of: Iterable<[string, string]> }) {
  return [...of].map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

export function Checkbox({ label, ...rest }: { label: ReactNode } & ComponentProps<"input">) {
  return (
    <label className="flex cursor-pointer items-start gap-2.5 py-0.5">
      <input type="checkbox" className="mt-1 size-4 shrink-0" {...rest} />
      <span className="min-w-0">{label}</span>
    </label>
  );
}

/** Takes one file, dropped or chosen. The real input covers the box, so the browser does both. */
export function FileDrop({
  label,
  hint,
  file,
  onFile,
}: Labelled & { file?: File | null; onFile: (file: File) => void }) {
  const Icon = file ? FileCheck : Upload;
  return (
    <div className="relative flex flex-col items-center gap-1 rounded-xl border border-edge border-dashed p-6 text-center outline-accent outline-offset-2 hover:bg-sunken has-focus-visible:outline-2">
      <Icon className="size-6 text-accent" aria-hidden />
      <span className="max-w-full font-medium">{file?.name ?? label}</span>
      <span className="text-xs text-muted">{file ? "Choose another to replace it" : hint}</span>
      <input
        type="file"
        aria-label={label}
        className="absolute inset-0 size-full cursor-pointer opacity-0"
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          target.value = "";
        }}
      />
    </div>
  );
}
