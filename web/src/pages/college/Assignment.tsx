import { Check } from "lucide-react";
import { Link, useNavigate } from "react-router";
import { $api, type Schemas } from "../../api/client";
import { Button, ButtonLink, ErrorNotice, Tag } from "../../ui";
import { dayName, duration } from "../plan/words";

export function Assignment({ assignment }: { assignment: Schemas["OwnAssignment"] }) {
  const { id, title, due, minutes, problems, is_finished, is_begun, result } = assignment;
  const navigate = useNavigate();
  const start = $api.useMutation("post", "/api/college/assignments/{assignment_id}/paper", {
    onSuccess: () => navigate(`/tests/${id}`),
  });
  return (
    <li id={id} className="space-y-2 py-3 first:pt-0 last:pb-0">
      <h3 className="font-medium">
        {title} {is_finished && <Tag tone="good">Finished: {result}</Tag>}
      </h3>
      <p className="text-sm text-muted">
        Due {dayName(due)} · about {duration(minutes)}
        {!(is_finished || problems.length) && " · The clock does not stop."}
      </p>
      <ul className="text-sm empty:hidden">
        {problems.map((problem) => (
          <li key={problem.id} className="flex items-center gap-1.5 py-0.5">
            <Link className="link" to={`/practice/${problem.id}`}>
              {problem.title}
            </Link>
            {problem.is_solved && (
              <Check className="size-4 text-good" role="img" aria-label="Solved" />
            )}
          </li>
        ))}
      </ul>
      <ErrorNotice error={start.error} />
      {problems.length === 0 &&
        (is_finished ? (
          <ButtonLink size="sm" to={`/tests/${id}`}>
            See the report
          </ButtonLink>
        ) : (
          <Button
            size="sm"
            variant="primary"
            busy={start.isPending}
            onClick={() => start.mutate({ params: { path: { assignment_id: id } } })}
          >
            {is_begun ? "Go on" : "Start the clock"}
          </Button>
        ))}
    </li>
  );
}
