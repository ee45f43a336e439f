import { useState } from "react";
import { useNavigate } from "react-router";
import { $api, type Schemas } from "../../api/client";
import {
  Button,
  Card,
  Confirm,
  Dialog,
  Disclosure,
  Form,
  formatDate,
  Input,
  Loaded,
  Meter,
  Submit,
} from "../../ui";
import { Figure } from "../tests/Figure";
import { today, useCohort } from "./cohort";
import { Behind, Frame } from "./Frame";
import { Count, ListExports, Tiles } from "./figures";

const ASSIGNMENT = "/api/cohorts/{cohort_id}/assignments/{assignment_id}";

export default function AssignmentPage() {
  const { path, id, home } = useCohort();
  const navigate = useNavigate();
  const params = { path: { ...path, assignment_id: id } };
  const [doing, setDoing] = useState<"moving" | "deleting">();
  const stop = () => setDoing(undefined);
  const query = $api.useQuery("get", ASSIGNMENT, { params });
  const move = $api.useMutation("patch", ASSIGNMENT, { onSuccess: stop });
  const remove = $api.useMutation("delete", ASSIGNMENT, {
    onSuccess: () => navigate(`${home}/assignments`),
  });
  const page = query.data;
  return (
    <Frame
      title={page?.title ?? "Assignment"}
      lead={page && `Due ${formatDate(page.due)}. About ${page.minutes} minutes.`}
      actions={
        page && (
          <>
            <Button onClick={() => setDoing("moving")}>Move the date</Button>
            <Button variant="danger" onClick={() => setDoing("deleting")}>
              Delete
            </Button>
          </>
        )
      }
    >
      <Loaded query={query}>
        {({ behind, figures, questions }) => (
          <>
            <Behind count={behind} />
            <Tiles figures={figures} />
            <Card
              title="What the class missed"
              actions={<ListExports of={`assignment:${id}:questions`} />}
            >
              <ol className="divide-y">
                {questions.map((question) => (
                  <Question key={question.number} question={question} />
                ))}
              </ol>
            </Card>
          </>
        )}
      </Loaded>
      {doing === "moving" && (
        <Dialog title="Move the due date" onClose={stop}>
          <Form onSubmit={(field) => move.mutate({ params, body: { due: field("due") } })}>
            <Input
              type="date"
              label="Due on"
              name="due"
              required
              min={today()}
              defaultValue={page?.due}
            />
            <Submit request={move}>Move it</Submit>
          </Form>
        </Dialog>
      )}
      {doing === "deleting" && (
        <Confirm
          title="Delete this assignment?"
          action="Delete it"
          request={remove}
          onConfirm={() => remove.mutate({ params })}
          onClose={stop}
        >
          It leaves students' plans, and you lose its results. They keep their own.
        </Confirm>
      )}
    </Frame>
  );
}

function Question({ question }: { question: Schemas["AssignedQuestion"] }) {
  const { number, topic, passage, figure, text, code, choices, answer, working, missed, tried } =
    question;
  return (
    <li className="grid grid-cols-1 gap-x-6 gap-y-2 py-3 text-sm sm:grid-cols-[minmax(0,1fr)_10rem]">
      <div>
        <p className="text-muted">
          {number}. {topic}
        </p>
        <p className="whitespace-pre-line">{text}</p>
        {answer && (
          <Disclosure summary="The whole question, and its working">
            <p className="whitespace-pre-line">{passage}</p>
            {figure && <Figure figure={figure} />}
            <pre className="whitespace-pre-wrap">{code}</pre>
            <p className="text-muted">{choices.join(" · ")}</p>
            <p className="font-medium">{answer}</p>
            <p className="whitespace-pre-line">{working}</p>
          </Disclosure>
        )}
      </div>
      <div>
        <Count figure={missed} about={topic} /> of {tried} missed it
        <Meter label={missed.label} value={missed.count} max={tried} tone="bad" />
      </div>
    </li>
  );
}
