import { useQuery } from "@tanstack/react-query";
import { $api, visitorQuery } from "../../api/client";
import { Button, Card, ErrorNotice, type Fields, Form, Input, Notice, Page } from "../../ui";
import { YourData } from "../memory/YourData";

export default function AccountPage() {
  const visitor = useQuery(visitorQuery);
  const change = $api.useMutation("post", "/api/account/password");
  const submit = (field: Fields, form: HTMLFormElement) => {
    change.mutate(
      { body: { password: field("password"), new_password: field("new_password") } },
      { onSuccess: () => form.reset() },
    );
  };
  return (
    <Page title="Account" lead={`Signed in as ${visitor.data?.username}.`}>
      <div className="grid items-start gap-4 md:grid-cols-2">
        <Card title="Change your password">
          <Form onSubmit={submit}>
            <Input
              label="Current password"
              name="password"
              type="password"
              autoComplete="current-password"
              required
            />
            <Input
              label="New password"
              name="new_password"
              type="password"
              autoComplete="new-password"
              hint="At least 8 characters."
              required
            />
            <ErrorNotice error={change.error} />
            {change.isSuccess && (
              <Notice tone="good">Changed. Your other devices are signed out.</Notice>
            )}
            <Button type="submit" variant="primary" busy={change.isPending}>
              Change password
            </Button>
          </Form>
        </Card>
        <YourData />
      </div>
    </Page>
  );
}
