import type { RouteObject } from "react-router";

export const routes: RouteObject[] = [
  {
    path: "/connections",
    lazy: async () => ({ Component: (await import("./ConnectionsPage")).ConnectionsPage }),
  },
];
