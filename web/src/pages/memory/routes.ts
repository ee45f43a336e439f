import type { RouteObject } from "react-router";

export const routes: RouteObject[] = [
  { path: "/memory", lazy: async () => ({ Component: (await import("./MemoryPage")).MemoryPage }) },
  {
    path: "/memory/import",
    lazy: async () => ({ Component: (await import("./ImportPage")).ImportPage }),
  },
];
