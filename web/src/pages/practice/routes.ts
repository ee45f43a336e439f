import type { RouteObject } from "react-router";

export const routes: RouteObject[] = [
  {
    path: "/practice",
    lazy: async () => ({ Component: (await import("./ProblemListPage")).ProblemListPage }),
  },
  {
    path: "/practice/:problemId",
    lazy: async () => ({ Component: (await import("./ProblemPage")).ProblemPage }),
  },
];
