/** Paragraphs with `code` spans. Not Markdown: these words quote code, where * and _ are common. */
export function MentorText({ children }: { children: string }) {
  const parts = children.replace(/```\w*\n?/g, "`").split(/`([^`]+)`/);
  return (
    <p className="whitespace-pre-line [overflow-wrap:anywhere]">
      {parts.map((part, place) =>
        place % 2 ? (
          <code
            // biome-ignore lint/suspicious/noArrayIndexKey: a string's parts never reorder
            key={place}
            className="inline-block max-w-full whitespace-pre-wrap rounded bg-ink/8 px-1 text-[0.85em]"
          >
            {part}
          </code>
        ) : (
          part
        ),
      )}
    </p>
  );
}
