import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colour = (name: string) => `var(--color-${name})`;
const tint = (name: string, percent: number) =>
  `color-mix(in srgb, ${colour(name)} ${percent}%, transparent)`;
const marked = (tone: string) => ({
  backgroundColor: colour(`${tone}-soft`),
  boxShadow: `inset 3px 0 ${colour(tone)}`,
  "--mark": colour(tone),
});

export const editorLook = [
  EditorView.theme({
    "&": { height: "100%", fontSize: "14px", color: colour("ink") },
    "&.cm-focused": { outline: `2px solid ${colour("accent")}`, outlineOffset: "-2px" },
    ".cm-scroller": { fontFamily: "var(--font-mono)", lineHeight: "1.6" },
    ".cm-content": { padding: "10px 0", caretColor: colour("ink") },
    ".cm-gutters": { background: colour("surface"), color: colour("muted"), border: "none" },
    ".cm-lineNumbers .cm-gutterElement": { padding: "0 8px 0 14px" },
    ".cm-activeLine": { backgroundColor: "transparent" },
    "&.cm-focused .cm-activeLine:not([data-mark])": { backgroundColor: tint("ink", 4) },
    "&.cm-focused .cm-matchingBracket": { backgroundColor: tint("accent", 25) },
    ".cm-specialChar": { color: colour("bad") },
    ".cm-tooltip": { background: colour("surface"), border: `1px solid ${colour("line")}` },
    ".cm-tooltip-autocomplete ul li[aria-selected]": {
      background: colour("accent"),
      color: colour("on-accent"),
    },
    ".cm-line.cm-error-line": marked("bad"),
    ".cm-line.cm-suspicious-line": marked("warn"),
    "[data-mark]::after": {
      content: '"← " attr(data-mark)',
      marginLeft: "1.5em",
      font: "500 12px var(--font-sans)",
      color: "var(--mark)",
    },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.keyword, tags.operatorKeyword], color: colour("info") },
      { tag: tags.string, color: colour("good") },
      { tag: [tags.number, tags.bool, tags.null], color: colour("warn") },
      { tag: tags.comment, color: colour("muted"), fontStyle: "italic" },
      {
        tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.className],
        color: colour("accent"),
      },
    ]),
  ),
];
