import { useNavigate, useSearchParams } from "react-router";
import { $api } from "../../api/client";
import { ButtonLink, Card, Form, Input, Loaded, Page, Submit } from "../../ui";
import { SharedCard } from "./SharedCard";
import { Terms } from "./Terms";

export default function JoinPage() {
  const [address] = useSearchParams();
  const navigate = useNavigate();
  const body = {
    join_code: address.get("code") ?? "",
    invitation: address.get("invitation") ?? "",
    roll: "",
  };
  const preview = $api.useQuery("post", "/api/membership-previews", { body }, { gcTime: 0 });
  const join = $api.useMutation("post", "/api/memberships", {
    onSuccess: () => navigate("/college", { replace: true }),
  });
  return (
    <Page
      title={preview.data ? `Join ${preview.data.cohort}?` : "Join a cohort"}
      lead={
        preview.data && "Nothing is shared until you join. This is exactly what staff would see."
      }
      actions={<ButtonLink to="/college">{preview.data ? "Not now" : "Back"}</ButtonLink>}
    >
      <Loaded query={preview}>
        {({ staff, card }) => (
          <>
            <Terms staff={staff} />
            <SharedCard card={card} />
            <Card>
              <Form onSubmit={(field) => join.mutate({ body: { ...body, roll: field("roll") } })}>
                {!card.roll && (
                  <Input
                    label="Your roll number (optional)"
                    name="roll"
                    className="max-w-sm"
                    maxLength={200}
                    defaultValue={card.claimed_roll ?? ""}
                    hint="Once staff confirm it, the college's record of your marks is used."
                  />
                )}
                <Submit request={join}>Join, and share this</Submit>
              </Form>
            </Card>
          </>
        )}
      </Loaded>
    </Page>
  );
}
