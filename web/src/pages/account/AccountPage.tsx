import { useQuery } from "@tanstack/react-query";
import { type ChangeEvent, type FormEvent, useState } from "react";
import { $api, visitorQuery } from "../../api/client";
import { Button, Card, ErrorNotice, Input, Notice, Page } from "../../ui";
import { YourData } from "../memory/YourData";

const BLANK = { password: "", new_password: "" };

export function AccountPage() {
  const visitor = useQuery(visitorQuery);
  const [body, setBody] = useState(BLANK);
  const change = $api.useMutation("post", "/api/account/password", {
    onSuccess: () => setBody(BLANK),
  });
  const field = (name: keyof typeof BLANK) => ({
    name,
    value: body[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) =>
      setBody((before) => ({ ...before, [name]: target.value })),
  });
  const submit = (event: FormEvent<HTMLFormElement>) => {
    event.preventDefault();
    change.mutate({ body });
  };
  return (
    <Page title="Account" lead={`Signed in as ${visitor.data?.username}.`}>
      <div className="grid items-start gap-4 md:grid-cols-2">
        <Card title="Change your password">
          <form onSubmit={submit} className="space-y-4">
            <Input
              label="Current password"
              {...field("password")}
              type="password"
              autoComplete="current-password"
              required
            />
            <Input
              label="New password"
              {...field("new_password")}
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
