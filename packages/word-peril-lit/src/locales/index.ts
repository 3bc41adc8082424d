import type { Tables } from "./tables";

export const locales = new Map<string, () => Promise<{ default: Tables }>>([
  ["de", () => import("./de")],
  ["es", () => import("./es")],
  ["fr", () => import("./fr")],
  ["id", () => import("./id")],
  ["pt", () => import("./pt")],
]);
