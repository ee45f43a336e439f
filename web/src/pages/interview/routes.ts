import type { RouteObject } from "react-router";

export const routes: RouteObject[] = [
  {
    path: "/interviews",
    lazy: async () => ({ Component: (await import("./InterviewsPage")).InterviewsPage }),
  },
  {
    path: "/interviews/:id",
    lazy: async () => ({ Component: (await import("./SittingPage")).SittingPage }),
  },
];

export const publicRoutes: RouteObject[] = [
  {
    path: "/verify/:id",
    lazy: async () => ({ Component: (await import("./badges/VerifyPage")).VerifyPage }),
  },
];
