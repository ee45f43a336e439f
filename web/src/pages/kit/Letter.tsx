import type { ReactNode } from "react";
import type { Schemas } from "../../api/client";
import { Card, CopyButton, Disclosure, Quote, WithBlanks } from "../../ui";

type Paragraphs = Schemas["KitSentence"][][];
type Props = {
  title: string;
  paragraphs: Paragraphs;
  /** Puts in what the student has typed for the blanks. */
  fill?: (text: string) => string;
  children?: ReactNode;
};

export function Letter({ title, paragraphs, fill = (text) => text, children }: Props) {
  const text = fill(paragraphs.map((each) => each.map((x) => x.text).join(" ")).join("\n\n"));
  const claims = paragraphs.flat().filter(({ source }) => source);
  return (
    <Card title={title} actions={<CopyButton text={text}>Copy</CopyButton>}>
      <div className="space-y-3">
        {children}
        <p className="whitespace-pre-line rounded-lg border p-3 text-sm [overflow-wrap:anywhere]">
          <WithBlanks text={text} />
        </p>
        {text.includes("[") && (
          <p className="text-xs text-warn">Fill the marked blanks before you send it.</p>
        )}
        <Disclosure summary="Where each claim comes from">
          {claims.map(({ text, source, quote }) => (
            <div key={text} className="[overflow-wrap:anywhere]">
              <p>{text}</p>
              <Quote>{quote ? `${source}: “${quote}”` : source}</Quote>
            </div>
          ))}
        </Disclosure>
      </div>
    </Card>
  );
}
