import { useEffect, useState } from "react";

/** Counts down from the server's figure, so that a wrong clock on this device does not matter. */
export function useCountdown(seconds: number | null, fetchedAt: number): number | null {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  if (seconds === null) return null;
  return Math.max(0, Math.ceil(seconds - Math.max(0, now - fetchedAt) / 1000));
}
