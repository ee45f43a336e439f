import { $api } from "../../api/client";
import { Loaded, Meter } from "../../ui";
import { useCohort } from "./cohort";
import { Frame } from "./Frame";
import { Count, Filters, ListExports } from "./figures";
import { Table } from "./Table";

export default function ReportPage() {
  const { path, filter } = useCohort();
  const query = $api.useQuery("get", "/api/cohorts/{cohort_id}/report", {
    params: { path, query: filter },
  });
  return (
    <Frame
      title="Placement report"
      lead="Of the students who have joined. Pay is that of each one's best offer."
      actions={
        query.data && <Filters branches={query.data.all_branches} years={query.data.years} />
      }
    >
      <Loaded query={query}>
        {({ branches, pay_unit }) => (
          <>
            <Table
              label="By branch"
              columns={[
                "Branch",
                "Placed share",
                "Students",
                "Placed",
                "Not placed",
                "Offers",
                `Median (${pay_unit})`,
                "Mean",
                "Lowest",
                "Highest",
                "Not joined",
              ]}
              rows={branches.map((row) => [
                row.branch,
                <div key="share" className="w-28">
                  {row.students.count ? `${row.share}%` : "–"}
                  <Meter label={`Placed in ${row.branch}`} value={row.share} tone="good" />
                </div>,
                ...[row.students, row.placed, row.unplaced, row.offers].map((figure) => (
                  <Count key={figure.label} figure={figure} about={row.branch} />
                )),
                ...[row.median, row.mean, row.lowest, row.highest].map((pay) => pay ?? "–"),
                <Count key="not joined" figure={row.not_joined} about={row.branch} />,
              ])}
            />
            <ListExports of="report" />
          </>
        )}
      </Loaded>
    </Frame>
  );
}
