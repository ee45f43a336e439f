import { EditorView } from "@codemirror/view";
import { useQuery } from "@tanstack/react-query";
import { useEffect, useMemo, useRef } from "react";
import { visitorQuery } from "../../api/client";
import { EffortMeter } from "./effortMeter";

const ACTIVITY = ["keydown", "pointerdown", "pointermove", "scroll", "pageshow"];
const BY_HAND = ["input", "delete", "move", "undo", "redo"];

/** Give `extension` to the editor, send `read()` with a submission, and `reset()` after it. */
export function useEditorSignals(problemId: string) {
  const student = useQuery(visitorQuery).data?.username;
  const meter = useMemo(
    () => new EffortMeter(`stepwell:effort:${student}:${problemId}`),
    [student, problemId],
  );
  const current = useRef(meter);

  useEffect(() => {
    current.current = meter;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true, passive: true };
    for (const name of ACTIVITY) addEventListener(name, () => meter.active(), options);
    addEventListener("pagehide", () => meter.pause(), options);
    document.addEventListener(
      "visibilitychange",
      () => (document.hidden ? meter.pause() : meter.active()),
      options,
    );
    meter.active();
    return () => {
      listening.abort();
      meter.pause();
    };
  }, [meter]);

  return useMemo(
    () => ({
      extension: EditorView.updateListener.of(({ transactions }) => {
        for (const change of transactions) {
          if (change.docChanged && BY_HAND.some((kind) => change.isUserEvent(kind))) {
            current.current.edited(
              change.isUserEvent("input.paste") || change.isUserEvent("input.drop"),
            );
          }
        }
      }),
      read: () => current.current.read(),
      reset: () => current.current.reset(),
    }),
    [],
  );
}
