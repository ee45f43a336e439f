import type { ComponentProps } from "react";
import { Link, NavLink } from "react-router";
import { queryClient } from "../../api/client";
import { Loaded, MissingPage, Notice, Page, plural } from "../../ui";
import { useCohort } from "./cohort";

const TABS = {
  "": "Overview",
  "/roster": "Roster",
  "/drives": "Drives",
  "/assignments": "Assignments",
  "/sittings": "Sittings",
  "/report": "Report",
  "/settings": "Settings",
};

/** A page of one cohort, under its name and its tabs. */
export function Frame(page: ComponentProps<typeof Page>) {
  const { cohorts, cohort, home } = useCohort();
  if (!cohorts.data) return <Loaded query={cohorts}>{() => null}</Loaded>;
  if (!cohort) return <MissingPage title="Placement office" noun="cohort" list="/office" />;
  return (
    <div className="mx-auto max-w-6xl space-y-5">
      <nav aria-label="Cohort" className="border-b text-sm">
        <p className="text-muted">
          <Link to="/office" className="link">
            Cohorts
          </Link>{" "}
          / <span className="font-medium text-ink">{cohort.name}</span>
        </p>
        <div className="flex flex-wrap gap-x-4">
          {Object.entries(TABS).map(([to, label]) => (
            <NavLink
              key={to}
              to={home + to}
              end={!to}
              className="-mb-px border-b-2 border-b-[#0000] py-2 font-medium text-muted hover:text-ink aria-[current=page]:border-b-accent aria-[current=page]:text-accent"
            >
              {label}
            </NavLink>
          ))}
        </div>
      </nav>
      <Page width="wide" {...page} />
    </div>
  );
}

export function Behind({ count }: { count: number }) {
  if (!count) return null;
  return (
    <Notice>
      The last few minutes' work of {plural(count, "student")} is still being counted.{" "}
      <button
        type="button"
        className="font-medium underline"
        onClick={() => queryClient.invalidateQueries()}
      >
        Look again
      </button>
    </Notice>
  );
}
