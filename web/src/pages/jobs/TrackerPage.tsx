import { Bookmark } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import { ButtonLink, DownloadLink, Empty, Loaded, Page, Segmented } from "../../ui";
import { Application } from "./Application";
import { IN_ORDER, STATUSES, type Status } from "./statuses";
import { Views } from "./Views";

export default function TrackerPage() {
  const applications = $api.useQuery("get", "/api/applications");
  return (
    <Page
      title="Internships"
      lead="Your applications, the nearest deadline first."
      actions={<Views at="/jobs/tracker" />}
    >
      <Loaded query={applications}>
        {(data) =>
          data.length ? (
            <Tracker applications={data} />
          ) : (
            <Empty
              icon={Bookmark}
              title="Nothing tracked yet"
              action={<ButtonLink to="/jobs">Find internships</ButtonLink>}
            >
              Save a listing, or paste one from elsewhere, to keep its status, notes and deadline.
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}

/** The days in the file are the student's own. */
function csvAddress() {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const isKnown = zone && zone !== "Etc/Unknown";
  return `/api/applications.csv?${new URLSearchParams(isKnown ? { time_zone: zone } : {})}`;
}

function Tracker({ applications }: { applications: Schemas["TrackedApplication"][] }) {
  const [shown, setShown] = useState<Status | "all">("all");
  const having = (status: Status | "all") =>
    applications.filter((each) => status === "all" || each.status === status);
  const counted = { all: "All", ...STATUSES };
  for (const status of ["all", ...IN_ORDER] as const)
    counted[status] += ` ${having(status).length}`;
  return (
    <div className="space-y-4">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <Segmented label="Show" value={shown} onChange={setShown} options={counted} />
        <DownloadLink size="sm" href={csvAddress()}>
          Export CSV
        </DownloadLink>
      </div>
      {having(shown).length ? (
        <ul aria-label="Applications" className="divide-y rounded-xl border bg-surface">
          {having(shown).map((each) => (
            <Application key={each.listing_id} application={each} />
          ))}
        </ul>
      ) : (
        <p className="p-6 text-center text-muted">None at this stage.</p>
      )}
    </div>
  );
}
