import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { $api, visitorQuery } from "../../api/client";
import { Card } from "../../ui";
import { dayName } from "../plan/words";

const SHOWN = 5;

/** What the college is waiting for. On the plan's page, only the work that it has set. */
export function FromCollege({ onlyWork = false }: { onlyWork?: boolean }) {
  const enabled = !!useQuery(visitorQuery).data?.has_staff;
  const college = $api.useQuery("get", "/api/college", undefined, { enabled }).data;
  if (!college) return null;
  const work = college.assignments
    .filter((each) => each.is_wanted)
    .map(({ id, title, due }) => [id, title, `due ${dayName(due)}`]);
  const rest = [
    ...college.news.map((line) => [line, line, ""]),
    ...college.drives
      .filter(
        ({ is_over, offer, progress }) =>
          !is_over && (offer || (progress && progress !== "Applied")),
      )
      .map(({ id, role, offer, progress }) => [id, role, offer ?? progress ?? ""]),
    ...college.invitations
      .filter((each) => each.is_new)
      .map(({ invitation, name }) => [invitation, name, "invites you to join"]),
    ...college.drives
      .filter(
        (drive) =>
          drive.is_open && !drive.progress && !drive.offer && drive.eligibility !== "not_eligible",
      )
      .map(({ id, role, apply_by }) => [id, role, `apply by ${dayName(apply_by)}`]),
  ];
  const lines = onlyWork ? work : [...rest.slice(0, SHOWN), ...work.slice(0, SHOWN)];
  if (lines.length === 0) return null;
  return (
    <Card title={onlyWork ? "Set by your college" : "From your college"}>
      <ul className="space-y-2 text-sm">
        {lines.map(([id, title, when]) => (
          <li key={id}>
            <Link className="link" to={`/college#${id}`}>
              {title}
            </Link>{" "}
            <span className="text-muted">{when}</span>
          </li>
        ))}
      </ul>
    </Card>
  );
}
