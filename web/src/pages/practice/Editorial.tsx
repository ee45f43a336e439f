import { BookOpen } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import { Button, Confirm, Empty, Loaded } from "../../ui";
import { Markdown } from "../../ui/Markdown";

export function Editorial({ problem }: { problem: Schemas["ProblemDetail"] }) {
  const [asking, setAsking] = useState(false);
  const path = { problem_id: problem.id };
  const giveUp = $api.useMutation("post", "/api/problems/{problem_id}/give-up", {
    onSuccess: () => setAsking(false),
  });
  const isOpen = problem.editorial_is_open || giveUp.isSuccess;
  const editorial = $api.useQuery(
    "get",
    "/api/problems/{problem_id}/editorial",
    { params: { path } },
    { enabled: isOpen },
  );
  if (isOpen) return <Loaded query={editorial}>{({ text }) => <Markdown>{text}</Markdown>}</Loaded>;
  return (
    <>
      <Empty
        icon={BookOpen}
        title="It opens when you solve this"
        action={<Button onClick={() => setAsking(true)}>Give up and read it</Button>}
      >
        The idea, the slow way and the better one, and the usual mistakes. If you are stuck, try a
        hint first.
      </Empty>
      {asking && (
        <Confirm
          title="Give up and read the editorial?"
          action="Read it"
          decline="Keep trying"
          request={giveUp}
          onConfirm={() => giveUp.mutate({ params: { path } })}
          onClose={() => setAsking(false)}
        >
          Your memory will say so. You can still solve the problem afterwards: that counts for less,
          and it comes back sooner for review.
        </Confirm>
      )}
    </>
  );
}
