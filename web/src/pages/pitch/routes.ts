import type { RouteObject } from "react-router";

export const routes: RouteObject[] = [
  {
    path: "/introduction",
    lazy: async () => ({ Component: (await import("./IntroductionPage")).IntroductionPage }),
  },
];
