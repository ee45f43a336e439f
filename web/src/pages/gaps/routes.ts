import type { RouteObject } from "react-router";

export const routes: RouteObject[] = [
  {
    path: "/gaps/:targetId?",
    lazy: async () => ({ Component: (await import("./GapsPage")).GapsPage }),
  },
];
