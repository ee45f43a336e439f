/**
 * Recordings that are not text yet. They outlive the form that made them, as when time runs out or
 * a login expires, but are stored nowhere: a reload ends them.
 */
import { useSyncExternalStore } from "react";

export type Recording = { audio: Blob; seconds: number };

let held: Readonly<Record<string, Recording | undefined>> = {};
const listeners = new Set<() => void>();

export function hold(key: string, recording: Recording | undefined) {
  held = { ...held, [key]: recording };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useRecordings = () => useSyncExternalStore(subscribe, () => held);
