import type { LanguageSupport } from "@codemirror/language";
import { $api, type Schemas } from "../../api/client";

export type Language = Schemas["LanguageOnOffer"];

const cpp = async () => (await import("@codemirror/lang-cpp")).cpp();
/** A language that is not here is edited as plain text. */
export const HIGHLIGHTING: Record<string, () => Promise<LanguageSupport>> = {
  c: cpp,
  cpp,
  java: async () => (await import("@codemirror/lang-java")).java(),
  javascript: async () => (await import("@codemirror/lang-javascript")).javascript(),
  python: async () => (await import("@codemirror/lang-python")).python(),
};

/** A problem is written in Python or SQL, and the server assumes that unless told otherwise. */
export function otherLanguage(name?: string) {
  return name === "python" || name === "sql" ? undefined : name;
}

/** Asked again while the chosen one is being prepared, or waits for something to be installed. */
export function useLanguages(chosen?: string) {
  const { data = [] } = $api.useQuery("get", "/api/languages", undefined, {
    refetchInterval: ({ state }) => {
      const now = state.data?.find(({ name }) => name === chosen)?.state;
      return now === "preparing" ? 1000 : now === "unavailable" && 10_000;
    },
  });
  const named = (name?: string | null) => data.find((language) => language.name === name);
  return { all: data, named, labelOf: (name: string) => named(name)?.label ?? name };
}
