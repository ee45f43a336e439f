import { useState } from "react";
import { useNavigate, useParams } from "react-router";
import { $api } from "../../api/client";
import { Button, ButtonLink, Confirm, Loaded, Page } from "../../ui";
import { SharedCard } from "./SharedCard";
import { Terms } from "./Terms";
import { ViewLog } from "./ViewLog";

const MEMBERSHIP = "/api/memberships/{cohort_id}";

export default function SharedPage() {
  const params = { path: { cohort_id: useParams().cohortId ?? "" } };
  const navigate = useNavigate();
  const [leaving, setLeaving] = useState(false);
  const query = $api.useQuery("get", MEMBERSHIP, { params }, { gcTime: 0 });
  const leave = $api.useMutation("delete", MEMBERSHIP, {
    onSuccess: () => navigate("/college", { replace: true }),
  });
  return (
    <Page
      title="What staff see"
      lead={query.data?.cohort}
      actions={
        <>
          <ButtonLink to="/college">Back</ButtonLink>
          {query.data && (
            <Button variant="danger" onClick={() => setLeaving(true)}>
              Leave the cohort
            </Button>
          )}
        </>
      }
    >
      <Loaded query={query}>
        {({ staff, card }) => (
          <>
            <Terms staff={staff} />
            <SharedCard card={card} />
            <ViewLog />
          </>
        )}
      </Loaded>
      {leaving && (
        <Confirm
          title="Leave this cohort?"
          action="Leave now"
          decline="Stay"
          request={leave}
          onConfirm={() => leave.mutate({ params })}
          onClose={() => setLeaving(false)}
        >
          Staff stop seeing you at once, and your applications to the college's drives are
          withdrawn. Your own work and badges stay, and so do its drives among your targets until
          you remove them.
        </Confirm>
      )}
    </Page>
  );
}
