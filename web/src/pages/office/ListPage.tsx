import { useState } from "react";
import { Link, useSearchParams } from "react-router";
import { $api } from "../../api/client";
import { Input, Loaded, plural } from "../../ui";
import { useCohort } from "./cohort";
import { Frame } from "./Frame";
import { ListExports } from "./figures";
import { matches, Table } from "./Table";

export default function ListPage() {
  const { path, filter, cardOf } = useCohort();
  const of = useSearchParams()[0].get("of") ?? "all";
  const [search, setSearch] = useState("");
  const query = $api.useQuery("get", "/api/cohorts/{cohort_id}/students", {
    params: { path, query: { of, ...filter } },
  });
  const count = query.data && plural(query.data.rows.length, "student");
  return (
    <Frame
      title={query.data?.title ?? "List"}
      lead={[count, filter.branch, filter.year].filter(Boolean).join(" · ")}
      actions={query.data && <ListExports of={of} />}
    >
      <Loaded query={query}>
        {({ title, columns, rows }) => {
          const username = columns.indexOf("Username");
          // The files have every column. Here, an empty one would only push the rest out of sight.
          const places = [...columns.keys()].filter(
            (place) =>
              place !== username && (!rows.length || rows.some((row) => (row[place] ?? "") !== "")),
          );
          const cellOf = (row: (typeof rows)[number], place: number) =>
            columns[place] === "Name" && row[username] ? (
              <Link className="link" to={cardOf(`${row[username]}`)}>
                {row[place]}
              </Link>
            ) : (
              <span className="line-clamp-2" title={`${row[place] ?? ""}`}>
                {row[place]}
              </span>
            );
          return (
            <>
              <Input
                type="search"
                label="Find in this list"
                className="max-w-xs"
                value={search}
                onChange={({ target }) => setSearch(target.value)}
              />
              <Table
                label={title}
                columns={places.map((place) => columns[place] ?? "")}
                rows={rows
                  .filter((row) => matches(search, ...row))
                  .map((row) => places.map((place) => cellOf(row, place)))}
              />
            </>
          );
        }}
      </Loaded>
    </Frame>
  );
}
