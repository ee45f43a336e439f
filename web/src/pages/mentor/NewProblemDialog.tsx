import { useState } from "react";
import { Link, useNavigate } from "react-router";
import { $api, type Schemas } from "../../api/client";
import {
  Button,
  Dialog,
  ErrorNotice,
  Form,
  Input,
  Loaded,
  Notice,
  Options,
  Select,
} from "../../ui";
import { DIFFICULTIES } from "../practice/labels";

type Wish = Required<Schemas["ProblemWish"]>;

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
  const [wish, setWish] = useState<Wish>({ skill: skills[0] ?? "", difficulty: "easy", theme: "" });
  const write = $api.useMutation("post", "/api/own-problems");
  return (
    <Form
      className="space-y-3"
      onSubmit={() =>
        write.mutate(
          { body: wish },
          { onSuccess: ({ problem_id }) => navigate(`/practice/${problem_id}`) },
        )
      }
    >
      <p className="text-sm text-muted">
        A language model writes it, and the judge runs its solution, cases and wrong answers before
        you see it. The wording is not checked. It can take a minute.
      </p>
      <div className="grid gap-3 sm:grid-cols-2">
        <Select
          label="Skill"
          value={wish.skill}
          onChange={({ target }) => setWish({ ...wish, skill: target.value })}
        >
          <Options of={skills.map((skill) => [skill, skill])} />
        </Select>
        <Select
          label="Difficulty"
          value={wish.difficulty}
          onChange={({ target }) =>
            setWish({ ...wish, difficulty: target.value as Wish["difficulty"] })
          }
        >
          <Options of={Object.entries(DIFFICULTIES)} />
        </Select>
      </div>
      <Input
        label="Theme (optional)"
        placeholder="Cricket scores"
        value={wish.theme}
        onChange={({ target }) => setWish({ ...wish, theme: target.value })}
      />
      <ErrorNotice error={write.error} />
      <Button type="submit" variant="primary" busy={write.isPending}>
        Write it
      </Button>
    </Form>
  );
}
