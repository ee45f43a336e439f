import type { ReactNode } from "react";
import type { Schemas } from "../../api/client";
import { Card } from "../../ui";
import type { Finding } from "./FindingCard";

type Props = {
  file: Schemas["ReviewedFile"];
  findings: Finding[];
  onPick: (finding: Finding) => void;
};

// The paper is white in either theme.
const ON_PAPER = { high: "bg-[#e5484d55]", medium: "bg-[#f5a62355]", low: "bg-[#3a4fb030]" };
const IN_TEXT = {
  high: "bg-bad-soft text-bad",
  medium: "bg-warn-soft text-warn",
  low: "bg-info-soft text-info",
};
const FOCUS = "scroll-my-24 cursor-pointer rounded-sm focus:outline-2 focus:outline-accent";

const percent = (share: number) => `${100 * share}%`;

/** The student's own file, with each finding marked where it is. */
export function MarkedFile({ file, findings, onPick }: Props) {
  const pages = Array.from({ length: file.pictures }, (_, index) => index + 1);
  return (
    <Card title="Your file, marked" className="flex flex-col lg:max-h-[calc(100dvh-2rem)]">
      <p className="-mt-2 mb-2 text-xs text-muted">
        It is as you gave it. A mark goes when its finding is fixed.
      </p>
      <section
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        aria-label={file.filename}
        className="min-h-0 space-y-3 overflow-y-auto"
      >
        {pages.map((page) => (
          <MarkedPage key={page} {...{ file, findings, onPick, page }} />
        ))}
        {pages.length === 0 && <MarkedText {...{ file, findings, onPick }} />}
      </section>
    </Card>
  );
}

function MarkedPage({ file, findings, onPick, page }: Props & { page: number }) {
  const boxes = findings
    .flatMap((finding, index) => finding.boxes.map((box, at) => ({ finding, index, box, at })))
    .filter(({ box }) => box.page === page)
    // A misspelt word lies on top of the bullet that it is in.
    .sort((one, other) => other.box.width - one.box.width);
  return (
    <div className="relative">
      <img
        src={`/api/resume-reading/original/pages/${page}?file=${file.id}`}
        alt={`Page ${page} of ${file.filename}`}
        width={1200}
        height={1600}
        className="h-auto w-full rounded-lg border bg-sunken"
      />
      {boxes.map(({ finding, index, box, at }) => (
        <button
          key={`${finding.id}${at}`}
          type="button"
          data-mark={finding.id}
          tabIndex={at === 0 ? 0 : -1}
          title={`${index + 1}. ${finding.title}`}
          aria-label={`${index + 1}. ${finding.title}`}
          onClick={() => onPick(finding)}
          className={`absolute -m-px box-content p-px ${FOCUS} ${ON_PAPER[finding.weight]}`}
          style={{
            left: percent(box.left),
            top: percent(box.top),
            width: percent(box.width),
            height: percent(box.height),
          }}
        />
      ))}
    </div>
  );
}

function MarkedText({ file, findings, onPick }: Props) {
  // The server counts in code points, and JavaScript does not.
  const letters = [...file.text];
  const marks = findings
    .flatMap((finding, index) =>
      finding.marks.flatMap(({ start, text, was }) =>
        start === null ? [] : [{ finding, index, start, end: start + [...(was || text)].length }],
      ),
    )
    .sort((one, other) => one.end - one.start - (other.end - other.start));
  const edges = [...new Set([0, letters.length, ...marks.flatMap((x) => [x.start, x.end])])];
  edges.sort((one, other) => one - other);
  const pieces = edges.slice(0, -1).map((start, at): ReactNode => {
    const text = letters.slice(start, edges[at + 1]).join("");
    const mark = marks.find((each) => each.start <= start && start < each.end);
    if (!mark) return text;
    const { finding, index } = mark;
    return (
      <a
        key={start}
        href={`#finding-${finding.id}`}
        data-mark={finding.id}
        title={`${index + 1}. ${finding.title}`}
        onClick={(event) => {
          event.preventDefault();
          onPick(finding);
        }}
        className={`underline decoration-dotted ${FOCUS} ${IN_TEXT[finding.weight]}`}
      >
        {text}
      </a>
    );
  });
  return (
    <p className="whitespace-pre-wrap rounded-lg border p-3 text-sm [overflow-wrap:anywhere]">
      {pieces}
    </p>
  );
}
