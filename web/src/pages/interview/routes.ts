import { page } from "../../shell/page";

export const routes = [
  page("/interviews", () => import("./InterviewsPage")),
  page("/interviews/:id", () => import("./SittingPage")),
];

export const publicRoutes = [page("/verify/:id", () => import("./badges/VerifyPage"))];
