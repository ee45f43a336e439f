import { Pencil } from "lucide-react";
import type { Schemas } from "../../api/client";
import { Button, Card, MadeBy, Notice, Tag } from "../../ui";
import { Editor, useEditing } from "./Editor";
import type { Version } from "./version";

type Line = Schemas["ResumeLine"];

const FAULTS = {
  weak_verb: "Weak verb",
  no_outcome: "No outcome",
  too_long: "Too long",
  first_person: "First person",
};

export function Wording({ version }: { version: Version }) {
  const places = [...new Set(version.lines.map((line) => line.where))];
  if (places.length === 0) {
    return <Notice>Your resume has no bullets yet. Under each project, say what you built.</Notice>;
  }
  return (
    <>
      <p className="text-sm text-muted">
        Only you know the figures, so Stepwell asks and never guesses. <MadeBy by="rules" />
      </p>
      {places.map((place) => (
        <Card key={place} title={place}>
          <ul className="divide-y">
            {version.lines
              .filter((line) => line.where === place)
              .map((line) => (
                <LineItem key={line.id} version={version} line={line} />
              ))}
          </ul>
        </Card>
      ))}
    </>
  );
}

function LineItem({ version, line }: { version: Version; line: Line }) {
  const [editing, setEditing] = useEditing(version, line.id);
  const lacksFigure = line.advice.some(({ kind }) => kind === "no_outcome");
  return (
    <li className="space-y-2 py-3 text-sm first:pt-0 last:pb-0">
      <div className="flex flex-wrap items-start justify-between gap-2">
        <p className="min-w-48 flex-1 [overflow-wrap:anywhere]">{line.text}</p>
        {version.is_latest && !editing && (
          <Button
            size="sm"
            variant={lacksFigure ? "secondary" : "ghost"}
            onClick={() => setEditing(true)}
          >
            <Pencil aria-hidden /> {lacksFigure ? "Add the figure" : "Edit"}
          </Button>
        )}
      </div>
      {line.advice.map(({ kind, text }) => (
        <p key={kind} className="text-muted">
          <Tag tone="warn">{FAULTS[kind]}</Tag> {text}
        </p>
      ))}
      {editing && (
        <Editor version={version} id={line.id} text={line.text} onClose={() => setEditing(false)} />
      )}
    </li>
  );
}
