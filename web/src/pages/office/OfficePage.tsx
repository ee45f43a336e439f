import { useNavigate } from "react-router";
import { $api } from "../../api/client";
import { Card, Form, Input, Loaded, Page, plural, Submit } from "../../ui";
import { Items } from "./Items";

export default function OfficePage() {
  const navigate = useNavigate();
  const cohorts = $api.useQuery("get", "/api/cohorts");
  const create = $api.useMutation("post", "/api/cohorts", {
    onSuccess: async ({ id }) => {
      await cohorts.refetch();
      navigate(`/office/${id}/roster`);
    },
  });
  return (
    <Page
      width="narrow"
      title="Placement office"
      lead="Who is eligible, who is not ready, and what to teach next. You see a student only once they have joined, and they can see each time that you look."
    >
      <Loaded query={cohorts}>
        {(own) => (
          <>
            <Items
              items={own.map(({ id, name, joined }) => ({
                to: `/office/${id}`,
                title: name,
                detail: `${plural(joined, "student")} joined`,
              }))}
            />
            <Card title={own.length ? "Another cohort" : "Start with a cohort"}>
              <Form onSubmit={(field) => create.mutate({ body: { name: field("name") } })}>
                <Input
                  label="Cohort's name"
                  name="name"
                  required
                  maxLength={200}
                  hint="Students see it. One for a whole year, such as “Batch of 2027”, keeps their drives and offers together."
                />
                <Submit request={create}>Create the cohort</Submit>
              </Form>
            </Card>
          </>
        )}
      </Loaded>
    </Page>
  );
}
