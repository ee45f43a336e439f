import { page } from "../../shell/page";

export const routes = [page("/resume/kit", () => import("./KitPage"))];
