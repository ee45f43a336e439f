import { page } from "../../shell/page";

export const routes = [page("/introduction", () => import("./IntroductionPage"))];
