import { useEffect } from "react";

/** Has the browser ask before a reload or a close, while this page holds the only copy of something. */
export function useLeaveWarning(atRisk: boolean | (() => boolean)) {
  useEffect(() => {
    if (!atRisk) return;
    const warn = (event: Event) => (atRisk === true || atRisk()) && event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [atRisk]);
}
