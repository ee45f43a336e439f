const HEADING = /^[^.!,;]{2,60}$/;

/** Plain text, set so that its headings and lists can be skimmed. */
export function PostingText({ text }: { text: string }) {
  const lines = text.split("\n").filter((line) => line.trim());
  return (
    <div className="max-w-3xl space-y-1.5 text-sm">
      {[...lines.entries()].map(([number, line]) =>
        /^[-•*] /.test(line) ? (
          <p key={number} className="ml-5 list-item list-disc">
            {line.slice(2)}
          </p>
        ) : (
          <p key={number} className={HEADING.test(line) ? "pt-2 font-semibold" : undefined}>
            {line}
          </p>
        ),
      )}
    </div>
  );
}
