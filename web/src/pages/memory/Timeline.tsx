import { keepPreviousData } from "@tanstack/react-query";
import { Brain, SearchX } from "lucide-react";
import { useEffect, useState } from "react";
import { Link } from "react-router";
import { $api, type Schemas } from "../../api/client";
import {
  Button,
  ButtonLink,
  Empty,
  formatDate,
  Input,
  Loaded,
  Options,
  plural,
  Select,
} from "../../ui";
import { Item } from "./Item";

const TYPING_PAUSE_MS = 200;

export function Timeline() {
  const [typed, setTyped] = useState("");
  const [q, setQ] = useState("");
  const [kind, setKind] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setQ(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const timeline = $api.useInfiniteQuery(
    "get",
    "/api/memory",
    { params: { query: { q, kind } } },
    {
      pageParamName: "offset",
      initialPageParam: 0,
      getNextPageParam: (page: Schemas["MemoryTimeline"]) => page.next_offset,
      placeholderData: keepPreviousData,
    },
  );
  const clear = () => {
    setTyped("");
    setKind("");
  };
  return (
    <Loaded query={timeline}>
      {({ pages }) => {
        const kinds = pages[0]?.kinds ?? [];
        const items = pages.flatMap((page) => page.items);
        if (!kinds.length) return <NothingYet />;
        const total = kinds.reduce((sum, one) => sum + one.count, 0);
        return (
          <div className="space-y-4">
            <search className="grid gap-3 sm:grid-cols-[1fr_14rem]">
              <Input
                label="Search your memory"
                type="search"
                maxLength={200}
                placeholder="A skill, a problem, a mistake"
                value={typed}
                onChange={(event) => setTyped(event.target.value)}
              />
              <Select label="Show" value={kind} onChange={(event) => setKind(event.target.value)}>
                <option value="">Everything ({plural(total, "item")})</option>
                <Options of={kinds.map((one) => [one.kind, `${one.label} (${one.count})`])} />
              </Select>
            </search>
            {!items.length && (
              <Empty
                icon={SearchX}
                title="Nothing matches"
                action={<Button onClick={clear}>Show everything</Button>}
              />
            )}
            {grouped(items, q).map(([heading, group]) => (
              <section key={heading}>
                <h2 className="mb-1.5 text-sm font-medium text-muted">{heading}</h2>
                <ul className="divide-y rounded-xl border bg-surface">
                  {group.map((item) => (
                    <Item key={item.id} item={item} dated={!!q} />
                  ))}
                </ul>
              </section>
            ))}
            {timeline.hasNextPage && (
              <Button busy={timeline.isFetchingNextPage} onClick={() => timeline.fetchNextPage()}>
                Show more
              </Button>
            )}
          </div>
        );
      }}
    </Loaded>
  );
}

function grouped(items: Schemas["MemoryItem"][], search: string) {
  const groups = new Map<string, Schemas["MemoryItem"][]>();
  for (const item of items) {
    const heading = search ? "Best matches first" : formatDate(item.at);
    groups.set(heading, [...(groups.get(heading) ?? []), item]);
  }
  return [...groups];
}

function NothingYet() {
  return (
    <Empty
      icon={Brain}
      title="Nothing remembered yet"
      action={
        <ButtonLink variant="primary" to="/gaps">
          Find your skill gaps
        </ButtonLink>
      }
    >
      Each resume, attempt, hint and interview will appear here, with where it was used. Have you
      used Stepwell before?{" "}
      <Link to="/memory/import" className="link">
        Import your export
      </Link>
      .
    </Empty>
  );
}
