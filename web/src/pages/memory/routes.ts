import { page } from "../../shell/page";

export const routes = [
  page("/memory", () => import("./MemoryPage")),
  page("/memory/import", () => import("./ImportPage")),
];
