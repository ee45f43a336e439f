import { page } from "../../shell/page";

export const routes = [page("/resume/read", () => import("./ReadingPage"))];
