import type { RouteObject } from "react-router";

export const routes: RouteObject[] = [
  { path: "/jobs", lazy: async () => ({ Component: (await import("./JobsPage")).JobsPage }) },
  {
    path: "/jobs/tracker",
    lazy: async () => ({ Component: (await import("./TrackerPage")).TrackerPage }),
  },
  { path: "/jobs/:id", lazy: async () => ({ Component: (await import("./JobPage")).JobPage }) },
];
