import { page } from "../../shell/page";

export const routes = [
  page("/college", () => import("./CollegePage")),
  page("/college/join", () => import("./JoinPage")),
  page("/college/shared/:cohortId", () => import("./SharedPage")),
];
