import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { Link, useSearchParams } from "react-router";
import { api, type Schemas, saveReply } from "../../api/client";
import { Button, ErrorNotice, Options, Select } from "../../ui";
import { useCohort } from "./cohort";

type Headcount = Schemas["Headcount"];

/** A number that opens the list behind it. */
export function Count({ figure, about }: { figure: Headcount; about: string }) {
  return (
    <Link
      to={useCohort().listOf(figure.of)}
      className="link tabular-nums"
      aria-label={`${about}, ${figure.label}: ${figure.count}`}
    >
      {figure.count}
    </Link>
  );
}

export function Tiles({ figures }: { figures: Headcount[] }) {
  const { listOf } = useCohort();
  return (
    <ul className="grid grid-cols-3 gap-2 sm:grid-cols-[repeat(auto-fit,minmax(7.5rem,1fr))]">
      {figures.map(({ of, label, count }) => (
        <li key={of}>
          <Link
            to={listOf(of)}
            className="block h-full rounded-xl border bg-surface px-2 py-2 sm:px-3 hover:border-accent"
          >
            <span className="block text-xl font-semibold tabular-nums">{count}</span>{" "}
            <span className="block text-xs sm:text-sm leading-snug text-muted">{label}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function Filters({ branches, years }: { branches: string[]; years: number[] }) {
  const [address, setAddress] = useSearchParams();
  const choices = [
    ["branch", "Branch", "All branches", branches],
    ["year", "Year of passing", "All years", years.map(String)],
  ] as const;
  const choose = (name: string, value: string) => {
    const next = new URLSearchParams(address);
    if (value) next.set(name, value);
    else next.delete(name);
    setAddress(next, { replace: true });
  };
  return choices.map(([name, label, all, values]) => (
    <Select
      key={name}
      label={label}
      className="w-40"
      value={address.get(name) ?? ""}
      onChange={({ target }) => choose(name, target.value)}
    >
      <Options of={[["", all], ...values.map((each): [string, string] => [each, each])]} />
    </Select>
  ));
}

/** A button for a file that the server makes. */
export function Export({
  ask,
  children,
}: {
  ask: () => Parameters<typeof saveReply>[0];
  children: string;
}) {
  const save = useMutation({ mutationFn: () => saveReply(ask()), meta: { quiet: true } });
  return (
    <>
      <Button size="sm" busy={save.isPending} onClick={() => save.mutate()}>
        <Download aria-hidden /> {children}
      </Button>
      <ErrorNotice error={save.error} />
    </>
  );
}

export function ListExports({ of }: { of: string }) {
  const { path, filter } = useCohort();
  const wanted = { params: { path, query: { of, ...filter } }, parseAs: "blob" } as const;
  return (
    <div className="flex flex-wrap items-center gap-2">
      <Export ask={() => api.GET("/api/cohorts/{cohort_id}/students.xlsx", wanted)}>Excel</Export>
      <Export ask={() => api.GET("/api/cohorts/{cohort_id}/students.csv", wanted)}>CSV</Export>
    </div>
  );
}
