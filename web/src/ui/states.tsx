import type { UseQueryResult } from "@tanstack/react-query";
import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { failedWith, messageOf } from "../api/client";
import { Button } from "./Button";
import { TONES, type Tone } from "./labels";

export type RequestState = { isPending: boolean; error: unknown };

export function Notice({ tone = "info", children }: { tone?: Tone; children: ReactNode }) {
  return (
    <div
      role={tone === "bad" ? "alert" : "status"}
      className={`rounded-lg px-3.5 py-2.5 text-sm ${TONES[tone]}`}
    >
      {children}
    </div>
  );
}

/** Shows a request's error, or nothing when there is none. */
export function ErrorNotice({ error }: { error: unknown }) {
  return error ? <Notice tone="bad">{messageOf(error)}</Notice> : null;
}

export function Loading({ label = "Loading" }: { label?: string }) {
  return (
    <div role="status" className="flex items-center justify-center gap-2 p-8 text-sm text-muted">
      <LoaderCircle className="size-4 animate-spin" aria-hidden /> {label}…
    </div>
  );
}

export function Empty({
  icon: Icon,
  title,
  action,
  children,
}: {
  icon: LucideIcon;
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}) {
  return (
    <div className="flex flex-col items-center gap-2 rounded-xl border border-dashed px-6 py-12 text-center">
      <Icon className="size-8 text-accent" strokeWidth={1.5} aria-hidden />
      <h2 className="text-base font-semibold">{title}</h2>
      {children && <p className="max-w-md text-muted">{children}</p>}
      {action && <div className="mt-2 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}

/** A query's loading and error states, and its data once there is some. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data, unknown>;
  children: (data: Data) => ReactNode;
}) {
  if (query.data !== undefined) return children(query.data);
  if (!query.isError) return <Loading />;
  const isGone = failedWith(query.error, 404);
  return (
    <div className="space-y-3">
      <ErrorNotice error={query.error} />
      {!isGone && <Button onClick={() => query.refetch()}>Try again</Button>}
    </div>
  );
}
