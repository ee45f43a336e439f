import { Link, useNavigate } from "react-router";
import { $api } from "../../api/client";
import {
  Dialog,
  type Fields,
  Form,
  Input,
  Loaded,
  Notice,
  Options,
  Select,
  Submit,
} from "../../ui";
import { DIFFICULTIES } from "../practice/labels";

type Difficulty = keyof typeof DIFFICULTIES;

export function NewProblemDialog({ onClose }: { onClose: () => void }) {
  const options = $api.useQuery("get", "/api/own-problems/options");
  return (
    <Dialog title="A new problem, just for you" onClose={onClose}>
      <Loaded query={options}>
        {({ available, skills }) =>
          available ? (
            <WishForm skills={skills} />
          ) : (
            <Notice>
              Writing a problem needs{" "}
              <Link className="link" to="/connections">
                a language model
              </Link>
              , and none is connected. Every listed problem works without one.
            </Notice>
          )
        }
      </Loaded>
    </Dialog>
  );
}

function WishForm({ skills }: { skills: string[] }) {
  const navigate = useNavigate();
  const write = $api.useMutation("post", "/api/own-problems");
  const submit = (field: Fields) => {
    const difficulty = field("difficulty") as Difficulty;
    write.mutate(
      { body: { skill: field("skill"), difficulty, theme: field("theme") } },
      { onSuccess: ({ problem_id }) => navigate(`/practice/${problem_id}`) },
    );
  };
  return (
    <Form className="space-y-3" onSubmit={submit}>
      <p className="text-sm text-muted">
        A language model writes it, and the judge runs its solution, cases and wrong answers before
        you see it. The wording is not checked. It can take a minute.
      </p>
      <div className="grid gap-3 sm:grid-cols-2">
        <Select label="Skill" name="skill">
          <Options of={skills.map((skill) => [skill, skill])} />
        </Select>
        <Select label="Difficulty" name="difficulty">
          <Options of={Object.entries(DIFFICULTIES)} />
        </Select>
      </div>
      <Input label="Theme (optional)" placeholder="Cricket scores" name="theme" />
      <Submit request={write}>Write it</Submit>
    </Form>
  );
}
