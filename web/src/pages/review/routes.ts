import { page } from "../../shell/page";

export const routes = [page("/resume/review", () => import("./ReviewPage"))];
