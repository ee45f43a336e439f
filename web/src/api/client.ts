import { MutationCache, QueryClient } from "@tanstack/react-query";
import createFetchClient from "openapi-fetch";
import createQueryHooks from "openapi-react-query";
import type { components, paths } from "./schema";

export type Schemas = components["schemas"];
export type Problem = Schemas["ProblemDocument"];

const UNREACHABLE = "Stepwell is not answering. Check that it is running, then try again.";
const KEEP_FILE_MS = 60_000;

export function isProblem(error: unknown): error is Problem {
  return typeof error === "object" && error !== null && "detail" in error;
}

export function failedWith(error: unknown, status: number): boolean {
  return isProblem(error) && error.status === status;
}

/** What to tell the student about anything that a request threw. */
export function messageOf(error: unknown): string {
  return isProblem(error) ? error.detail : UNREACHABLE;
}

export const queryClient: QueryClient = new QueryClient({
  defaultOptions: {
    // "always": on a laptop the server is local, so it answers with the Wi-Fi off.
    queries: {
      networkMode: "always",
      refetchOnWindowFocus: false,
      retry: (failures, error) => failures < 2 && !(isProblem(error) && error.status < 500),
    },
    mutations: { networkMode: "always" },
  },
  // Every step writes to the one memory, so any write may change what any page shows.
  mutationCache: new MutationCache({
    onSuccess: (_data, _variables, _result, mutation) => {
      if (!mutation.meta?.quiet) void queryClient.invalidateQueries();
    },
  }),
});

/** For calls outside React. Components use the `$api` hooks. */
export const api = createFetchClient<paths>();
export const $api = createQueryHooks(api);
export const visitorQuery = $api.queryOptions("get", "/api/me");

api.use({
  onResponse({ response }) {
    // An expired login brings up the sign-in form at the same address.
    if (response.status === 401) void queryClient.invalidateQueries(visitorQuery);
  },
});

/** The options for a multipart request: `mutate(multipart({ resume: file }))`. */
export function multipart(fields: Record<string, Blob | string | null | undefined>) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    if (value != null) form.append(name, value);
  }
  return { body: form as never };
}

/** Hands a fetched file to the browser, which saves it. */
export function saveFile(file: Blob, name: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}

/** Fetched, not linked, so that a refusal is shown on the page and not saved as the file. */
export async function saveReply(
  reply: Promise<{ data?: Blob; error?: unknown; response: Response }>,
) {
  const { data, error, response } = await reply;
  if (!data) throw error;
  const name = response.headers.get("Content-Disposition")?.split("''")[1] ?? "";
  saveFile(data, decodeURIComponent(name));
}

/** Lets a library's own style sheet past the content security policy. */
export const cspNonce =
  document.querySelector<HTMLMetaElement>("meta[name=csp-nonce]")?.content ?? "";
