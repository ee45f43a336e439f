import { type RefObject, useCallback, useEffect, useState } from "react";
import { api, type Schemas } from "../../../api/client";

/** Asks for full screen, and reports pastes and each time the student leaves. */
export function useProctor(id: string, room: RefObject<HTMLElement | null>, active: boolean) {
  const [fullScreen, setFullScreen] = useState(false);
  // Refused when the click that started the exam was too long ago. A button then offers it.
  const enterFullScreen = useCallback(
    () => void room.current?.requestFullscreen?.().catch(() => {}),
    [room],
  );

  useEffect(() => {
    if (!active) return;
    const report = (signal: Schemas["ProctorSignal"]["signal"]) =>
      api
        .POST("/api/interviews/{interview_id}/signals", {
          params: { path: { interview_id: id } },
          body: { signal },
          keepalive: true,
        })
        .catch(() => {});
    // Switching tabs both blurs and hides the page, and is one absence.
    let away = false;
    const leave = () => {
      if (!away) void report("left_tab");
      away = true;
    };
    const comeBack = () => {
      away = false;
    };
    const screenChanged = () => {
      setFullScreen(document.fullscreenElement !== null);
      if (!document.fullscreenElement) void report("left_full_screen");
    };
    const done = new AbortController();
    const until = { signal: done.signal, capture: true };
    window.addEventListener("blur", leave, { signal: done.signal });
    window.addEventListener("focus", comeBack, { signal: done.signal });
    document.addEventListener(
      "visibilitychange",
      () => (document.hidden ? leave() : comeBack()),
      until,
    );
    document.addEventListener("fullscreenchange", screenChanged, until);
    document.addEventListener("paste", () => report("pastes"), until);
    if (navigator.userActivation?.isActive) enterFullScreen();
    return () => {
      done.abort();
      if (!location.pathname.endsWith(id)) leave();
    };
  }, [id, active, enterFullScreen]);

  return { offerFullScreen: active && document.fullscreenEnabled && !fullScreen, enterFullScreen };
}
