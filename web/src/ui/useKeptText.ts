import { useState } from "react";
import { queryClient, type Schemas, visitorQuery } from "../api/client";

/** A box's text, kept for this student in this tab through a reload, a detour or a new sign-in. */
export function useKeptText(name: string) {
  const [key] = useState(() => {
    const visitor = queryClient.getQueryData<Schemas["Visitor"]>(visitorQuery.queryKey);
    return `${name}:${visitor?.username}`;
  });
  const [text, setText] = useState(() => sessionStorage.getItem(key) ?? "");
  const keep = (typed: string) => {
    setText(typed);
    try {
      sessionStorage.setItem(key, typed);
    } catch {
      // Too long to keep, but the box still has it.
    }
  };
  return [text, keep] as const;
}
