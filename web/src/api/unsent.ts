import { type SetStateAction, useCallback, useEffect, useRef, useState } from "react";
import { queryClient, type Schemas, visitorQuery } from "./client";

export function signedInAs() {
  return queryClient.getQueryData<Schemas["Visitor"]>(visitorQuery.queryKey)?.username;
}

/** Students may share a browser, so each key names its owner. */
export const keyOf = (name: string) => `unsent:${JSON.stringify([signedInAs(), name])}`;

/**
 * State for work that has not been sent. It stays in this browser, so it outlives a reload, a
 * closed tab, another page and an expired login. Nothing is stored while it equals `blank`.
 */
export function useUnsent<Value>(name: string, blank: Value) {
  const [key] = useState(() => keyOf(name));
  const [{ value, isOwn }, setHeld] = useState(() => ({
    value: readKept<Value>(key) ?? blank,
    isOwn: false,
  }));
  const setValue = useCallback((next: SetStateAction<Value>) => {
    setHeld((held) => ({ value: next instanceof Function ? next(held.value) : next, isOwn: true }));
  }, []);
  const [stored, nothing] = [JSON.stringify(value), JSON.stringify(blank)];
  const inStep = useRef(stored);
  useEffect(() => {
    if (stored === inStep.current) return;
    inStep.current = stored;
    // What came from another tab is not written back, as that tab may have typed on since.
    if (!isOwn) return;
    // If storage is full, the work is still on the page.
    keep(key, stored === nothing ? undefined : stored);
  }, [key, stored, nothing, isOwn]);
  useEffect(() => {
    // Tabs share the one copy, so each follows it, and none writes an old one over it.
    const follow = (event: StorageEvent) => {
      const latest = event.key === key ? readKept<Value>(key) : undefined;
      if (latest !== undefined) setHeld({ value: latest, isOwn: false });
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [key]);
  return [value, setValue] as const;
}

export function readKept<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** False if storage is full or blocked. With no `json`, what was kept is removed. */
export function keep(key: string, json?: string): boolean {
  try {
    if (json === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, json);
    return true;
  } catch {
    return false;
  }
}

export function dropUnsent(name: string) {
  localStorage.removeItem(keyOf(name));
}

/** Code drafts and effort counts too. Other students' stay. */
export function dropAllKeptFor(username?: string | null) {
  const marks = [`[${JSON.stringify(username)},`, `:${username}:`];
  for (const key of Object.keys(localStorage)) {
    if (marks.some((mark) => key.includes(mark))) localStorage.removeItem(key);
  }
}
