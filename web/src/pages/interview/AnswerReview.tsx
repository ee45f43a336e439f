import { Check, TriangleAlert, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Schemas } from "../../api/client";
import { Card, Tag } from "../../ui";
import { Snippet } from "./exam/Snippet";

export function AnswerReview({ item }: { item: Schemas["ReviewedAnswer"] }) {
  const { question, mark, answer } = item;
  const isOpen = question.kind === "open";
  // A closed question's key point is often a sentence of its full answer, which is shown already.
  const points = [...mark.hit.map(({ point }) => point), ...mark.missed, ...mark.misconceptions];
  const pointsAdd = isOpen || points.some((point) => !item.reference.includes(point));
  return (
    <Card className="space-y-3">
      <div className="flex items-start justify-between gap-3">
        <h3 className="min-w-0 font-medium">
          {question.number}. {question.text}
        </h3>
        <span className="shrink-0">
          <Tag tone={mark.passed ? "good" : "bad"}>{mark.passed ? "Right" : "Missed"}</Tag>
        </span>
      </div>
      <Snippet>{question.snippet}</Snippet>
      <dl className="grid gap-x-4 text-sm sm:grid-cols-[7rem_minmax(0,1fr)] sm:gap-y-2">
        <Row term="You said">
          {question.kind === "code" ? <Snippet>{answer}</Snippet> : answer}
          {mark.note && <p className="text-muted">{mark.note}</p>}
        </Row>
        <Row term="A full answer">{item.reference}</Row>
        {pointsAdd && (
          <Row term="Key points">
            <ul className="space-y-1">
              {mark.hit.map(({ point, quote }) => (
                <Point key={point} icon={<Check className="text-good" aria-label="Made" />}>
                  {point}
                  {isOpen && <q className="block text-muted">{quote}</q>}
                </Point>
              ))}
              {mark.missed.map((point) => (
                <Point key={point} icon={<X className="text-bad" aria-label="Missed" />}>
                  {point}
                </Point>
              ))}
              {mark.misconceptions.map((claim) => (
                <Point key={claim} icon={<TriangleAlert className="text-warn" aria-hidden />}>
                  Misconception: {claim}
                </Point>
              ))}
            </ul>
          </Row>
        )}
        {!mark.passed && <Row term="Study">{item.topic}</Row>}
      </dl>
      {isOpen && (
        <p className="text-xs text-muted">
          {mark.made_by === "model"
            ? "A language model found the key points, and its quotes were checked."
            : "Marked by Stepwell's rules, which can miss a point made in unusual words."}
        </p>
      )}
    </Card>
  );
}

function Row({ term, children }: { term: string; children: ReactNode }) {
  return (
    <>
      <dt className="mt-2 font-medium text-muted sm:mt-0">{term}</dt>
      <dd className="min-w-0 whitespace-pre-wrap">{children}</dd>
    </>
  );
}

function Point({ icon, children }: { icon: ReactNode; children: ReactNode }) {
  return (
    <li className="flex gap-2 [&>svg]:mt-0.5 [&>svg]:size-4 [&>svg]:shrink-0">
      {icon}
      <span className="min-w-0">{children}</span>
    </li>
  );
}
