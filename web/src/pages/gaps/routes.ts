import { page } from "../../shell/page";

export const routes = [page("/gaps/:targetId?", () => import("./GapsPage"))];
