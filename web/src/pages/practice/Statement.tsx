import type { Schemas } from "../../api/client";
import { MadeBy, Notice } from "../../ui";
import { Markdown } from "../../ui/Markdown";
import { useLanguages } from "./languages";
import { DataTable, InputTables, Values } from "./values";

export function Statement({ problem }: { problem: Schemas["ProblemDetail"] }) {
  const notes = useLanguages().named(problem.shown_in)?.notes;
  return (
    <div className="space-y-4">
      {problem.model_written && <MadeBy by="model" />}
      <Markdown>{problem.statement}</Markdown>
      {problem.required_growth && (
        <Notice>To be accepted, your solution must be {problem.required_growth} or better.</Notice>
      )}
      {[...problem.examples.entries()].map(([index, example]) => (
        <section key={index} className="space-y-2">
          <h2 className="font-semibold">Example {problem.examples.length > 1 && index + 1}</h2>
          {example.expected_table ? (
            <>
              <InputTables tables={example.tables} />
              <DataTable table={example.expected_table} title="Expected result" />
            </>
          ) : (
            <Values
              rows={[
                [problem.io === "stdin" ? "Input" : "Call", example.call],
                [problem.io === "stdin" ? "Output" : "Returns", example.expected],
              ]}
            />
          )}
          {example.explanation && (
            <div className="text-sm text-muted">
              <Markdown>{example.explanation}</Markdown>
            </div>
          )}
        </section>
      ))}
      {notes && <p className="border-t pt-3 text-xs text-muted">{notes}</p>}
    </div>
  );
}
