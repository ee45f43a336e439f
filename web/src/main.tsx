import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { createBrowserRouter, type RouteObject } from "react-router";
import { RouterProvider } from "react-router/dom";
import { queryClient } from "./api/client";
import { Crashed, NotFound } from "./shell/DeadEnds";
import { PublicShell, Shell } from "./shell/Shell";
import { applyTheme, savedTheme } from "./shell/theme";
import { Loading } from "./ui";
import "./styles.css";

// Each folder in pages/ names its own routes. `publicRoutes` need no login.
const pages = Object.values(
  import.meta.glob<{ routes?: RouteObject[]; publicRoutes?: RouteObject[] }>(
    "./pages/*/routes.ts",
    {
      eager: true,
    },
  ),
);
const guarded = (children: RouteObject[]): RouteObject[] => [
  { ErrorBoundary: Crashed, HydrateFallback: Loading, children },
];

const router = createBrowserRouter([
  {
    Component: Shell,
    children: guarded([
      ...pages.flatMap((page) => page.routes ?? []),
      { path: "*", Component: NotFound },
    ]),
  },
  { Component: PublicShell, children: guarded(pages.flatMap((page) => page.publicRoutes ?? [])) },
]);

applyTheme(savedTheme());
createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <RouterProvider router={router} />
    </QueryClientProvider>
  </StrictMode>,
);
