import { page } from "../../shell/page";

export const routes = [
  page("/practice", () => import("./ProblemListPage")),
  page("/practice/:problemId", () => import("./ProblemPage")),
];
