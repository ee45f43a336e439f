import { Link } from "react-router";
import { $api, type Schemas } from "../../api/client";
import { useUnsent } from "../../api/unsent";
import { Button, ErrorNotice, Form, MadeBy, Quote, TextArea } from "../../ui";
import { MentorText } from "./MentorText";

export function AskMentor({
  problemId,
  guidance,
}: {
  problemId: string;
  guidance: Schemas["Guidance"];
}) {
  const [question, setQuestion] = useUnsent(`question on ${problemId}`, "");
  const ask = $api.useMutation("post", "/api/mentor-questions", {
    onSuccess: () => setQuestion(""),
  });
  return (
    <div className="space-y-3 border-t pt-3 text-sm">
      <div aria-live="polite" className="space-y-3 empty:hidden">
        {guidance.answers.map((answer, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: answers are only ever appended
          <div key={place} className="space-y-1.5">
            <Quote>{answer.question}</Quote>
            <MentorText>{answer.text}</MentorText>
            <MadeBy by={answer.made_by} />
          </div>
        ))}
      </div>
      {guidance.can_ask ? (
        <Form
          className="space-y-2"
          onSubmit={() => ask.mutate({ body: { problem_id: problemId, question } })}
        >
          <TextArea
            label="Ask about your code"
            hint="The mentor sees your latest submission. Before a solve, an answer counts as a hint."
            rows={2}
            required
            value={question}
            onChange={({ target }) => setQuestion(target.value)}
            onKeyDown={({ key, ctrlKey, metaKey, currentTarget }) => {
              const sends = key === "Enter" && (ctrlKey || metaKey) && !ask.isPending;
              if (sends) currentTarget.form?.requestSubmit();
            }}
          />
          <Button type="submit" size="sm" busy={ask.isPending}>
            Ask
          </Button>
          <ErrorNotice error={ask.error} />
        </Form>
      ) : (
        <p className="text-xs text-muted">
          Asking your own questions needs{" "}
          <Link className="link" to="/connections">
            a language model
          </Link>
          . Hints work without one.
        </p>
      )}
    </div>
  );
}
