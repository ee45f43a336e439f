import { Link } from "react-router";
import type { Schemas } from "../../api/client";
import { Card } from "../../ui";
import { Deadline, daysUntil } from "../jobs/Deadline";

export function DueSoon({ applications }: { applications: Schemas["DueApplication"][] }) {
  const due = applications.filter(({ deadline }) => daysUntil(deadline) >= 0);
  if (due.length === 0) return null;
  return (
    <Card
      title="Still to apply for"
      actions={
        <Link to="/jobs/tracker" className="link text-sm">
          Open the tracker
        </Link>
      }
    >
      <ul className="space-y-2.5 text-sm">
        {due.map(({ listing_id, role, deadline }) => (
          <li key={listing_id} className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <span className="min-w-0 font-medium">{role}</span>
            <Deadline deadline={deadline} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
