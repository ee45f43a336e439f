import { page } from "../../shell/page";

export const routes = [
  page("/jobs", () => import("./JobsPage")),
  page("/jobs/tracker", () => import("./TrackerPage")),
  page("/jobs/:id", () => import("./JobPage")),
];
