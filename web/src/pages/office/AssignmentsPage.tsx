import { useState } from "react";
import { useNavigate } from "react-router";
import { $api, type Schemas } from "../../api/client";
import {
  Card,
  Checkbox,
  type Fields,
  Form,
  formatDate,
  Input,
  Loaded,
  Options,
  Segmented,
  Select,
  Submit,
} from "../../ui";
import { today, useCohort } from "./cohort";
import { Frame } from "./Frame";
import { Items } from "./Items";
import { matches } from "./Table";

const ASSIGNMENTS = "/api/cohorts/{cohort_id}/assignments";
const KINDS = { problems: "Coding problems", aptitude: "Aptitude set", mock: "Mock assessment" };

export default function AssignmentsPage() {
  const { path, home } = useCohort();
  const query = $api.useQuery("get", ASSIGNMENTS, { params: { path } });
  return (
    <Frame
      title="Assignments"
      lead="Each goes into every student's plan. It is homework: for a result that others can trust, open a sitting."
    >
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
        <Loaded query={query}>
          {(all) => (
            <Items
              items={all.map((each) => ({
                to: `${home}/assignments/${each.id}`,
                title: each.title,
                detail: `Due ${formatDate(each.due)} · ${each.finished} of ${each.students} finished`,
              }))}
            />
          )}
        </Loaded>
        <NewAssignment />
      </div>
    </Frame>
  );
}

function NewAssignment() {
  const { path, home } = useCohort();
  const navigate = useNavigate();
  const [kind, setKind] = useState<Schemas["NewAssignment"]["kind"]>("aptitude");
  const [problems, setProblems] = useState<string[]>([]);
  const topics = $api.useQuery("get", "/api/topics").data ?? [];
  const tests = $api.useQuery("get", "/api/assessments").data;
  const set = $api.useMutation("post", ASSIGNMENTS, {
    onSuccess: ({ id }) => navigate(`${home}/assignments/${id}`),
  });
  const submit = (field: Fields) =>
    set.mutate({
      params: { path },
      body: {
        kind,
        problems,
        due: field("due"),
        title: field("title"),
        topic: field("topic"),
        format: field("format"),
        field: field("field") || "software",
      },
    });
  return (
    <Card title="Set work">
      <Form onSubmit={submit}>
        <Segmented label="Kind of work" value={kind} options={KINDS} onChange={setKind} />
        {kind === "problems" && <ProblemChoice chosen={problems} onChange={setProblems} />}
        {kind === "aptitude" && (
          <Select
            label="Topic"
            name="topic"
            hint="One timed set. The whole class gets the same questions."
          >
            <option value="">Mixed aptitude</option>
            <Options of={topics.map((topic) => [topic.id, topic.title])} />
          </Select>
        )}
        {kind === "mock" && tests && (
          <>
            <Select label="Test" name="format" hint="The whole class gets the same questions.">
              <Options
                of={tests.formats.map((format) => [
                  format.id,
                  `${format.title} (${format.sections.reduce((sum, { minutes }) => sum + minutes, 0)} min)`,
                ])}
              />
            </Select>
            <Select label="Core subjects of" name="field" defaultValue="software">
              <Options of={Object.entries(tests.fields)} />
            </Select>
          </>
        )}
        <div className="grid gap-3 sm:grid-cols-2">
          <Input type="date" label="Due on" name="due" required min={today()} />
          <Input label="Title (optional)" name="title" maxLength={200} />
        </div>
        <Submit request={set}>Set it</Submit>
      </Form>
    </Card>
  );
}

function ProblemChoice({
  chosen,
  onChange,
}: {
  chosen: string[];
  onChange: (ids: string[]) => void;
}) {
  const [search, setSearch] = useState("");
  const all = $api.useQuery("get", "/api/problems").data ?? [];
  const shown = all.filter(
    (each) =>
      !each.model_written &&
      (chosen.includes(each.id) ||
        matches(search, each.title, each.difficulty, each.pattern, ...each.skills)),
  );
  return (
    <>
      <Input
        type="search"
        label="Find problems"
        hint={`By title, skill or difficulty. ${chosen.length} chosen.`}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <fieldset
        aria-label="Problems"
        className="max-h-60 overflow-y-auto rounded-lg border px-3 py-1 text-sm"
      >
        {shown.map(({ id, title, difficulty, language }) => (
          <Checkbox
            key={id}
            label={`${title} (${difficulty}${language === "sql" ? ", SQL" : ""})`}
            checked={chosen.includes(id)}
            onChange={({ target }) =>
              onChange(target.checked ? [...chosen, id] : chosen.filter((each) => each !== id))
            }
          />
        ))}
      </fieldset>
    </>
  );
}
