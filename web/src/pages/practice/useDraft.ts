import { useCallback, useEffect, useRef, useState } from "react";
import { $api, api, queryClient, type Schemas } from "../../api/client";
import { signedInAs } from "../../api/unsent";

export type DraftState = "saved" | "saving" | "local" | "lost";

const PAUSE_MS = 800;
const RETRY_MS = 10_000;

/** Not kept once the page is left: the draft in it may change in another tab. */
export function problemQuery(problemId: string) {
  return $api.queryOptions(
    "get",
    "/api/problems/{problem_id}",
    { params: { path: { problem_id: problemId } } },
    { gcTime: 0 },
  );
}

/**
 * Every change goes to this browser at once and to the server after a pause. The browser's copy
 * is removed once the server has it, so one that is still here is always work to bring back.
 */
export function useDraft(problemId: string) {
  const [key] = useState(() => `draft:${JSON.stringify([signedInAs(), problemId])}`);
  const [unsent] = useState(() => localStorage.getItem(key));
  const [state, setState] = useState<DraftState>(unsent === null ? "saved" : "saving");
  const pending = useRef(unsent);
  const sending = useRef(false);
  const timer = useRef<number>(undefined);
  const open = useRef(true);

  const send = useCallback(async () => {
    window.clearTimeout(timer.current);
    const code = pending.current;
    // One request at a time, so that an older draft cannot arrive after a newer one.
    if (code === null || sending.current) return;
    sending.current = true;
    const reply = await api
      .PUT("/api/problems/{problem_id}/draft", {
        params: { path: { problem_id: problemId } },
        body: { code },
      })
      .catch(() => null);
    sending.current = false;
    if (!reply?.response.ok) {
      setState(localStorage.getItem(key) === pending.current ? "local" : "lost");
      if (open.current) timer.current = window.setTimeout(send, RETRY_MS);
    } else if (pending.current === code) {
      pending.current = null;
      queryClient.setQueryData<Schemas["ProblemDetail"]>(
        problemQuery(problemId).queryKey,
        (problem) => problem && { ...problem, draft: code },
      );
      if (localStorage.getItem(key) === code) localStorage.removeItem(key);
      setState("saved");
    } else {
      timer.current = window.setTimeout(send, open.current ? PAUSE_MS : 0);
    }
  }, [key, problemId]);

  useEffect(() => {
    open.current = true;
    void send();
    return () => {
      open.current = false;
      void send();
    };
  }, [send]);

  const keep = useCallback(
    (code: string) => {
      pending.current = code;
      try {
        localStorage.setItem(key, code);
      } catch {
        // Storage is full. An older copy must not come back in place of the server's.
        localStorage.removeItem(key);
      }
      setState("saving");
      window.clearTimeout(timer.current);
      timer.current = window.setTimeout(send, PAUSE_MS);
    },
    [key, send],
  );

  return { unsent, state, keep };
}

export type Draft = ReturnType<typeof useDraft>;
