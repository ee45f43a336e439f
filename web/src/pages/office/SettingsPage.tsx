import { useState } from "react";
import { useNavigate } from "react-router";
import { $api, type Schemas } from "../../api/client";
import {
  Button,
  Card,
  Confirm,
  ErrorNotice,
  Form,
  Input,
  Notice,
  QuietButton,
  Submit,
} from "../../ui";
import { useCohort } from "./cohort";
import { Frame } from "./Frame";
import { PolicyFields, policyIn } from "./RuleFields";

type Props = { cohort: Schemas["CohortSummary"] };

const COHORT = "/api/cohorts/{cohort_id}";

export default function SettingsPage() {
  const { cohort } = useCohort();
  return (
    <Frame title="Settings">
      {cohort && (
        <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
          <Details cohort={cohort} />
          <div className="space-y-4">
            <Staff cohort={cohort} />
            <Ending cohort={cohort} />
          </div>
        </div>
      )}
    </Frame>
  );
}

function Details({ cohort }: Props) {
  const { path } = useCohort();
  const change = $api.useMutation("patch", COHORT);
  return (
    <Card title="The cohort">
      <Form
        onSubmit={(field) =>
          change.mutate({
            params: { path },
            body: {
              name: field("name"),
              pay_unit: field("pay_unit"),
              policy: policyIn(field),
              new_join_code: false,
            },
          })
        }
      >
        <Input label="Name" name="name" required maxLength={200} defaultValue={cohort.name} />
        <Input
          label="Unit of pay"
          name="pay_unit"
          required
          maxLength={20}
          defaultValue={cohort.pay_unit}
          hint="Changing it converts nothing."
        />
        <h3 className="font-semibold">The college's offer policy</h3>
        <p className="text-sm text-muted">Each new drive starts with it, and can differ from it.</p>
        <PolicyFields policy={cohort.policy} />
        {change.isSuccess && <Notice tone="good">Saved.</Notice>}
        <Submit request={change}>Save</Submit>
      </Form>
    </Card>
  );
}

function Staff({ cohort }: Props) {
  const { path } = useCohort();
  const add = $api.useMutation("post", `${COHORT}/staff`);
  const remove = $api.useMutation("delete", `${COHORT}/staff`);
  return (
    <Card title="Staff who can see it" className="space-y-3">
      {cohort.staff.map(({ username, name }) => (
        <p key={username} className="flex items-center justify-between gap-2">
          {name}
          {cohort.staff.length > 1 && (
            <QuietButton
              aria-label={`Remove ${name}`}
              onClick={() => remove.mutate({ params: { path, query: { username } } })}
            >
              Remove
            </QuietButton>
          )}
        </p>
      ))}
      <ErrorNotice error={remove.error} />
      <Form
        onSubmit={(field, form) =>
          add.mutate(
            { params: { path }, body: { username: field("username") } },
            { onSuccess: () => form.reset() },
          )
        }
      >
        <Input
          label="A colleague's username"
          name="username"
          required
          hint="Students are shown who the staff are."
        />
        <Submit request={add} variant="secondary">
          Add them
        </Submit>
      </Form>
    </Card>
  );
}

function Ending({ cohort }: Props) {
  const { path } = useCohort();
  const navigate = useNavigate();
  const [deleting, setDeleting] = useState(false);
  const renew = $api.useMutation("patch", COHORT);
  const remove = $api.useMutation("delete", COHORT, { onSuccess: () => navigate("/office") });
  return (
    <Card title="Access" className="space-y-3">
      <p>
        The join code is <span className="font-mono">{cohort.join_code}</span>. A new one stops it
        from working, and removes nobody.
      </p>
      <ErrorNotice error={renew.error} />
      <div className="flex flex-wrap gap-2">
        <Button
          busy={renew.isPending}
          onClick={() => renew.mutate({ params: { path }, body: { new_join_code: true } })}
        >
          Make a new code
        </Button>
        <Button variant="danger" onClick={() => setDeleting(true)}>
          Delete the cohort
        </Button>
      </div>
      {deleting && (
        <Confirm
          title={`Delete ${cohort.name}?`}
          action="Delete it for good"
          request={remove}
          onConfirm={() => remove.mutate({ params: { path } })}
          onClose={() => setDeleting(false)}
        >
          Its roster, drives, applications, offers, assignments and sittings go with it. Export the
          report first. Students keep their accounts and badges.
        </Confirm>
      )}
    </Card>
  );
}
