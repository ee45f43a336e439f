import { page } from "../../shell/page";

export const routes = [page("/resume/write", () => import("./WritingPage"))];
