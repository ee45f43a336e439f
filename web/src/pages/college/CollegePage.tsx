import { useEffect } from "react";
import { Link, useLocation, useNavigate } from "react-router";
import { $api, type Schemas } from "../../api/client";
import {
  Button,
  ButtonLink,
  Card,
  Disclosure,
  Form,
  formatMoment,
  Input,
  Loaded,
  Notice,
  Page,
  Submit,
} from "../../ui";
import { Assignment } from "./Assignment";
import { Drive } from "./Drive";
import { ViewLog } from "./ViewLog";

type College = Schemas["College"];

const CODE = { required: true, autoComplete: "off", autoCapitalize: "characters", maxLength: 20 };

export default function CollegePage() {
  const query = $api.useQuery("get", "/api/college", undefined, { refetchOnWindowFocus: true });
  const { hash } = useLocation();
  const isLoaded = !!query.data;
  useEffect(() => {
    if (isLoaded) document.getElementById(hash.slice(1))?.scrollIntoView({ block: "center" });
  }, [hash, isLoaded]);
  return (
    <Page
      width="narrow"
      title="College"
      lead="Your placement office's drives, assignments and exams."
    >
      <Loaded query={query}>{(college) => <Sections college={college} />}</Loaded>
    </Page>
  );
}

function Sections({
  college: { cohorts, invitations, news, drives, assignments, sittings },
}: {
  college: College;
}) {
  const earlier = assignments.filter((each) => !each.is_recent);
  const list = (own: College["assignments"]) => (
    <ul className="divide-y">
      {own.map((each) => (
        <Assignment key={each.id} assignment={each} />
      ))}
    </ul>
  );
  return (
    <>
      {invitations.map(({ invitation, name }) => (
        <section
          key={invitation}
          id={invitation}
          className="flex flex-wrap items-center justify-between gap-3 rounded-xl bg-accent-soft p-5"
        >
          <h2 className="font-semibold">You are invited to {name}</h2>
          <ButtonLink variant="primary" to={`/college/join?invitation=${invitation}`}>
            See what you would share
          </ButtonLink>
        </section>
      ))}
      {news.length > 0 && <Notice>{news.join(" ")}</Notice>}
      {sittings.length > 0 && <Sittings sittings={sittings} />}
      {cohorts.length > 0 && (
        <Card title="Drives">
          {drives.length === 0 && <p className="text-sm text-muted">None is announced yet.</p>}
          <ul className="divide-y">
            {drives.map((drive) => (
              <Drive key={drive.id} drive={drive} />
            ))}
          </ul>
        </Card>
      )}
      {assignments.length > 0 && (
        <Card title="Assignments">
          {list(assignments.filter((each) => !earlier.includes(each)))}
          {earlier.length > 0 && <Disclosure summary="Earlier">{list(earlier)}</Disclosure>}
        </Card>
      )}
      <Card title={cohorts.length ? "Your cohorts" : "Join a cohort"} className="space-y-3">
        {cohorts.map(({ id, name, is_unconfirmed }) => (
          <div key={id}>
            <span className="font-medium">{name}</span> ·{" "}
            <Link className="link" to={`/college/shared/${id}`}>
              What staff see, and when they looked
            </Link>
            {is_unconfirmed && (
              <p className="text-sm text-muted">
                Until staff confirm your roll number, eligibility goes by your resume.
              </p>
            )}
          </div>
        ))}
        {cohorts.length ? (
          <Disclosure summary="Join another">
            <JoinCode />
          </Disclosure>
        ) : (
          <JoinCode />
        )}
      </Card>
      {cohorts.length === 0 && <ViewLog onlyIfAny />}
    </>
  );
}

function JoinCode() {
  const navigate = useNavigate();
  return (
    <Form
      onSubmit={(field) =>
        navigate(`/college/join?${new URLSearchParams({ code: field("code") })}`)
      }
    >
      <Input
        {...CODE}
        label="Join code"
        name="code"
        className="max-w-xs"
        hint="From your placement office. You see what is shared before you join."
      />
      <Button type="submit">Go on</Button>
    </Form>
  );
}

function Sittings({ sittings }: Pick<College, "sittings">) {
  const navigate = useNavigate();
  const enter = $api.useMutation("post", "/api/college/seats", {
    meta: { quiet: true },
    onSuccess: ({ interview_id }) => navigate(`/interviews/${interview_id}`),
  });
  return (
    <Card title="Supervised exams" className="space-y-3">
      <ul>
        {sittings.map(({ title, room, opens_at }) => (
          <li key={title + room + opens_at}>
            {title} in {room} <span className="text-sm text-muted">{formatMoment(opens_at)}</span>
          </li>
        ))}
      </ul>
      <p className="text-sm text-muted">
        Ten questions in about twenty minutes, and eight to pass. You cannot go back, and the clock
        starts at once. Staff see how far you are, your mark, and each paste or time away.
      </p>
      <Form onSubmit={(field) => enter.mutate({ body: { code: field("code"), proctored: true } })}>
        <Input {...CODE} label="The code given in the room" name="code" className="max-w-xs" />
        <Submit request={enter}>Start the exam</Submit>
      </Form>
    </Card>
  );
}
