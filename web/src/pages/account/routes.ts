import { page } from "../../shell/page";

export const routes = [page("/account", () => import("./AccountPage"))];
