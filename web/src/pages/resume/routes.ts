import { page } from "../../shell/page";

export const routes = [page("/resume", () => import("./ResumePage"))];
