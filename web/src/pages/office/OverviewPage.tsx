import { keepPreviousData } from "@tanstack/react-query";
import { Users } from "lucide-react";
import { Link } from "react-router";
import { $api, type Schemas } from "../../api/client";
import { ButtonLink, Card, Empty, Loaded, Meter, Notice, plural } from "../../ui";
import { dayName } from "../plan/words";
import { useCohort } from "./cohort";
import { Behind, Frame } from "./Frame";
import { Count, Filters, Tiles } from "./figures";
import { HeatMap } from "./HeatMap";

type Page = Schemas["CohortPage"];

export default function OverviewPage() {
  const { path, filter, home } = useCohort();
  const query = $api.useQuery(
    "get",
    "/api/cohorts/{cohort_id}",
    { params: { path, query: filter } },
    { placeholderData: keepPreviousData },
  );
  return (
    <Frame title="Overview" actions={query.data && <Filters {...query.data} />}>
      <Loaded query={query}>
        {(page) => (
          <>
            <Behind count={page.behind} />
            {page.unconfirmed > 0 && (
              <Notice tone="warn">
                {plural(page.unconfirmed, "roll number")} to confirm, before your record of those
                students is used.{" "}
                <Link className="font-medium underline" to={`${home}/roster`}>
                  See them
                </Link>
              </Notice>
            )}
            <Tiles figures={page.figures} />
            {page.joined === 0 ? (
              <Empty
                icon={Users}
                title="Nobody has joined yet"
                action={
                  <ButtonLink variant="primary" to={`${home}/roster`}>
                    Invite students
                  </ButtonLink>
                }
              >
                Upload a roster, or give students the code {page.join_code}.
              </Empty>
            ) : (
              <Answers page={page} />
            )}
          </>
        )}
      </Loaded>
    </Frame>
  );
}

function Answers({ page }: { page: Page }) {
  const { home } = useCohort();
  const students = page.students.length;
  const weeks = page.weeks.map(({ monday, joined, figures }) => ({
    title: `${dayName(monday).replace(/^\S+ /, "")} (of ${joined})`,
    figures,
    out_of: joined,
  }));
  return (
    <>
      <Card title="Who is eligible, and who is not ready?" className="space-y-4">
        {page.drives.map((drive) => (
          <div key={drive.id} className="space-y-2">
            <h3>
              <Link className="link font-medium" to={`${home}/drives/${drive.id}`}>
                {drive.title}
              </Link>{" "}
              <span className="text-sm text-muted">{dayName(drive.date)}</span>
            </h3>
            <Tiles figures={drive.figures} />
          </div>
        ))}
        {page.drives.length === 0 && (
          <ButtonLink variant="primary" to={`${home}/drives/new`}>
            Add a drive
          </ButtonLink>
        )}
      </Card>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
        <div className="space-y-4">
          <Card title="What should we teach next?">
            <p className="mb-3 text-sm text-muted">
              {page.gaps.length
                ? "Students who may sit a coming drive, and have no evidence of a skill that it asks for."
                : "No gaps yet. They are counted from the skills that coming drives ask for, and students' resumes."}
            </p>
            <ul className="space-y-2.5 text-sm">
              {page.gaps.map(({ figure, companies }) => (
                <li key={figure.of}>
                  <p className="flex justify-between gap-3">
                    <span className="min-w-0">
                      <span className="font-medium">{figure.label}</span>{" "}
                      <span className="text-muted">{companies.join(", ")}</span>
                    </span>
                    <Count figure={figure} about="No evidence" />
                  </p>
                  <Meter
                    label={`Lack ${figure.label}`}
                    value={figure.count}
                    max={students}
                    tone="warn"
                  />
                </li>
              ))}
            </ul>
          </Card>
          <Card title="Readiness by round">
            <HeatMap
              label="Round"
              rows={page.readiness}
              outOf={students}
              tones={["bad", "warn", "good", "muted"]}
            />
          </Card>
          <Card title="Fair or strong, week by week">
            <HeatMap label="Week of" rows={weeks} outOf={students} tones={[]} />
          </Card>
        </div>
        <Card title="Skills, by their evidence">
          <HeatMap label="Skill" rows={page.skills} outOf={students} tones={["muted"]} />
        </Card>
      </div>
    </>
  );
}
