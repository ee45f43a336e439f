import type { RouteObject } from "react-router";

export const routes: RouteObject[] = [
  {
    path: "/roadmap",
    lazy: async () => ({ Component: (await import("./RoadmapPage")).RoadmapPage }),
  },
];
