import type { RouteObject } from "react-router";

export const routes: RouteObject[] = [
  {
    path: "/resume/read",
    lazy: async () => ({ Component: (await import("./ReadingPage")).ReadingPage }),
  },
];
