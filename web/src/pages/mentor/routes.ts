import { page } from "../../shell/page";

export const routes = [page("/insights", () => import("./InsightsPage"))];
