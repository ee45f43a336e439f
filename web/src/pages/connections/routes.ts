import { page } from "../../shell/page";

export const routes = [page("/connections", () => import("./ConnectionsPage"))];
