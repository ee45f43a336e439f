import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  closeCompletion,
  completionKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { SQLite, sql } from "@codemirror/lang-sql";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { type Extension, Prec, StateEffect } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { type Ref, useEffect, useEffectEvent, useImperativeHandle, useRef } from "react";
import { cspNonce, type Schemas } from "../../api/client";
import { editorLook } from "./editorLook";
import { HIGHLIGHTING } from "./languages";
import { lineMarks, markLines } from "./lineMarks";

export type EditorHandle = { replace: (code: string) => void; goTo: (line: number) => void };

type Props = {
  ref: Ref<EditorHandle>;
  problem: Schemas["ProblemDetail"];
  initial: string;
  extension: Extension;
  /** The judgement of the code as it stands now, if there is one. */
  judgement?: Schemas["Judgement"];
  describedBy: string;
  onChange: (code: string) => void;
};

export function CodeEditor(props: Props) {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const language = props.problem.shown_in;
  const changed = useEffectEvent(props.onChange);
  const create = useEffectEvent(
    (parent: HTMLElement) =>
      new EditorView({
        parent,
        doc: props.initial,
        extensions: [
          editing(props.problem),
          props.extension,
          EditorView.contentAttributes.of({
            "aria-label": "Your code",
            "aria-describedby": props.describedBy,
            tabindex: "0",
          }),
          EditorView.updateListener.of(({ docChanged, state }) => {
            if (docChanged) changed(state.doc.toString());
          }),
        ],
      }),
  );

  useEffect(() => {
    if (!host.current) return;
    const editor = create(host.current);
    view.current = editor;
    // Without it the code is only plainer, so a failed download is no error.
    HIGHLIGHTING[language]?.().then(
      (support) => editor.dispatch({ effects: StateEffect.appendConfig.of(support) }),
      () => {},
    );
    return () => editor.destroy();
  }, [language]);

  useEffect(() => {
    view.current?.dispatch({ effects: markLines.of(props.judgement) });
  }, [props.judgement]);

  useImperativeHandle(props.ref, () => ({
    replace(code) {
      const editor = view.current;
      editor?.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: code } });
      editor?.focus();
    },
    goTo(line) {
      const editor = view.current;
      if (!editor) return;
      const { to } = editor.state.doc.line(Math.min(line, editor.state.doc.lines));
      editor.dispatch({
        selection: { anchor: to },
        effects: EditorView.scrollIntoView(to, { y: "center" }),
      });
      editor.focus();
    },
  }));

  return (
    <div ref={host} className="h-[clamp(16rem,42dvh,34rem)] min-h-32 resize-y overflow-hidden" />
  );
}

function editing(problem: Schemas["ProblemDetail"]): Extension {
  const tables = problem.examples[0]?.tables ?? [];
  const schema = Object.fromEntries(tables.map((table) => [table.name, table.columns]));
  return [
    EditorView.cspNonce.of(cspNonce),
    problem.language === "sql" ? sql({ dialect: SQLite, schema, upperCaseKeywords: true }) : [],
    indentUnit.of("    "),
    lineNumbers(),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    highlightActiveLine(),
    // A no-break space looks like a space, and compilers refuse it.
    highlightSpecialChars({ addSpecialChars: /[\u00a0\u2007\u202f]/ }),
    // Enter always starts a new line; only Tab takes a suggestion.
    autocompletion({ defaultKeymap: false, icons: false }),
    Prec.high(
      keymap.of([
        { key: "Tab", run: acceptCompletion },
        // Not handled, so that the same press also frees Tab to leave the editor.
        { key: "Escape", run: (view) => closeCompletion(view) && false },
        ...completionKeymap.filter(({ key }) => key !== "Enter" && key !== "Escape"),
      ]),
    ),
    keymap.of([
      ...closeBracketsKeymap,
      // The page uses Mod-Enter to run the code.
      ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
      ...historyKeymap,
      indentWithTab,
    ]),
    typeOverSelection,
    lineMarks,
    editorLook,
  ];
}

/** Left to itself, Chromium does this with an inline style, which the security policy refuses. */
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { from, to } = view.state.selection.main;
    if (inputType !== "insertText" || !data || from === to) return false;
    const typed = () =>
      view.state.update(view.state.replaceSelection(data), {
        userEvent: "input.type",
        scrollIntoView: true,
      });
    const handlers = view.state.facet(EditorView.inputHandler);
    if (!handlers.some((handle) => handle(view, from, to, data, typed))) view.dispatch(typed());
    return true;
  },
});
