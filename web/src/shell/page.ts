import type { ComponentType } from "react";
import type { RouteObject } from "react-router";

/** A route to a module's default export, which is fetched when the address is first opened. */
export function page(path: string, load: () => Promise<{ default: ComponentType }>): RouteObject {
  return { path, lazy: async () => ({ Component: (await load()).default }) };
}
