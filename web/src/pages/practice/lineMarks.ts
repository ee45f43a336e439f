import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Schemas } from "../../api/client";

export const markLines = StateEffect.define<Schemas["Judgement"] | undefined>();

/** Marks the error's line and the suspicious ones, until the code changes. */
export const lineMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  provide: (field) => EditorView.decorations.from(field),
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((each) => each.is(markLines));
    if (!effect) return docChanged ? Decoration.none : marks;
    const judgement: Schemas["Judgement"] | undefined = effect.value;
    const lines = new Map<number, [string, string]>();
    for (const line of judgement?.suspicious_lines ?? []) {
      lines.set(line, ["cm-suspicious-line", "failing cases come here"]);
    }
    if (judgement?.error?.line) {
      lines.set(judgement.error.line, ["cm-error-line", judgement.error.title]);
    }
    const ranges = [...lines]
      .filter(([line]) => line >= 1 && line <= newDoc.lines)
      .map(([line, [name, label]]) =>
        Decoration.line({ class: name, attributes: { "data-mark": label } }).range(
          newDoc.line(line).from,
        ),
      );
    return Decoration.set(ranges, true);
  },
});
