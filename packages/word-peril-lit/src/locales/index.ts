import type { Tables } from "./tables";

export const locales = new Map<string, () => Promise<{ default: Tables }>>([]);
