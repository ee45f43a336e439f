import { useState } from "react";
import { useNavigate } from "react-router";
import { $api, multipart } from "../../api/client";
import {
  Card,
  type Fields,
  FileDrop,
  Form,
  formatMoment,
  Input,
  Loaded,
  Options,
  Select,
  Submit,
} from "../../ui";
import { useCohort } from "./cohort";
import { Frame } from "./Frame";
import { Items } from "./Items";

const SITTINGS = "/api/cohorts/{cohort_id}/sittings";
const STATES = { to_come: "To come", open: "Open", closed: "" };

export default function SittingsPage() {
  const { path, home } = useCohort();
  const query = $api.useQuery("get", SITTINGS, { params: { path } });
  return (
    <Frame
      title="Supervised sittings"
      lead="An exam of ten questions, in a room that you watch. Only its badge says that it was supervised."
    >
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
        <Loaded query={query}>
          {(all) => (
            <Items
              items={all.map((each) => ({
                to: `${home}/sittings/${each.id}`,
                title: `${each.title} in ${each.room}`,
                detail: formatMoment(each.opens_at),
                tag: STATES[each.state],
              }))}
            />
          )}
        </Loaded>
        <NewSitting last={query.data?.[0]?.institution} />
      </div>
    </Frame>
  );
}

function NewSitting({ last }: { last?: string }) {
  const { path, home } = useCohort();
  const navigate = useNavigate();
  const [skill, setSkill] = useState<string>();
  const [bank, setBank] = useState<File>();
  const installation = $api.useQuery("get", "/api/public/installation").data;
  const banks = $api
    .useQuery("get", "/api/interviews")
    .data?.offers.filter((offer) => offer.available && !offer.generated);
  const open = $api.useMutation("post", SITTINGS, {
    onSuccess: ({ id }) => navigate(`${home}/sittings/${id}`),
  });
  const chosen = skill ?? banks?.[0]?.skill;
  const submit = (field: Fields) => {
    const options = JSON.stringify({
      skill: chosen,
      room: field("room"),
      opens_at: field("opens_at") ? new Date(field("opens_at")).toISOString() : null,
      minutes: Number(field("minutes")),
      institution: field("institution") || null,
    });
    open.mutate({ params: { path }, ...multipart({ options, bank: chosen ? null : bank }) });
  };
  return (
    <Card title="Open a sitting">
      <Form onSubmit={submit}>
        <Select
          label="Exam"
          value={chosen}
          hint="Stepwell's own questions are public. A private bank's answers are never shown."
          onChange={({ target }) => setSkill(target.value)}
        >
          <Options of={(banks ?? []).map((offer) => [offer.skill, offer.title])} />
          <option value="">A private bank of our own</option>
        </Select>
        {chosen === "" && (
          <FileDrop
            label="Question bank"
            hint="A TOML file, as the manual's “Question banks” describes"
            file={bank}
            onFile={setBank}
          />
        )}
        <Input label="Room" name="room" required maxLength={200} />
        <div className="grid gap-3 sm:grid-cols-2">
          <Input type="datetime-local" label="Opens at" name="opens_at" hint="Empty for now." />
          <Input
            type="number"
            label="Minutes in which to start"
            name="minutes"
            min={1}
            max={720}
            required
            defaultValue={30}
            hint="An exam then runs about 20."
          />
        </div>
        {installation && !installation.institution && (
          <Input
            label="Institution"
            name="institution"
            required
            maxLength={200}
            defaultValue={last}
            hint="Its badges will say that this institution supervised it."
          />
        )}
        <Submit request={open}>Open the sitting</Submit>
      </Form>
    </Card>
  );
}
