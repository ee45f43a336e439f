import { useQuery } from "@tanstack/react-query";
import type { FormEvent } from "react";
import { $api, visitorQuery } from "../../api/client";
import { Button, Card, ErrorNotice, fieldsOf, Input, Notice, Page } from "../../ui";
import { YourData } from "../memory/YourData";

export function AccountPage() {
  const visitor = useQuery(visitorQuery);
  const change = $api.useMutation("post", "/api/account/password");
  const submit = (event: FormEvent<HTMLFormElement>) => {
    event.preventDefault();
    const form = event.currentTarget;
    const field = fieldsOf(form);
    change.mutate(
      { body: { password: field("password"), new_password: field("new_password") } },
      { onSuccess: () => form.reset() },
    );
  };
  return (
    <Page title="Account" lead={`Signed in as ${visitor.data?.username}.`}>
      <div className="grid items-start gap-4 md:grid-cols-2">
        <Card title="Change your password">
          <form onSubmit={submit} className="space-y-4">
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
          </form>
        </Card>
        <YourData />
      </div>
    </Page>
  );
}
