import { page } from "../../shell/page";

export const routes = [page("/roadmap", () => import("./RoadmapPage"))];
