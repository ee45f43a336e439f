import type { RouteObject } from "react-router";

export const routes: RouteObject[] = [
  {
    path: "/resume",
    lazy: async () => ({ Component: (await import("./ResumePage")).ResumePage }),
  },
];
