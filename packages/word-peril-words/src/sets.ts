import { type PuzzleSet, setOf } from "./set-of";

export type { PuzzleSet };

const files: Record<string, (() => Promise<{ default: Record<string, unknown> }>)[]> = {
  en: [
    () => import("./puzzles.json"),
    () => import("./easy-puzzles.json"),
    () => import("./sets/before-and-after.json"),
    () => import("./sets/holidays.json"),
    () => import("./sets/weddings.json"),
    () => import("./sets/office.json"),
  ],
  de: [() => import("./sets/de.json"), () => import("./sets/de-easy.json")],
  es: [() => import("./sets/es.json"), () => import("./sets/es-easy.json")],
  fr: [() => import("./sets/fr.json"), () => import("./sets/fr-easy.json")],
  id: [() => import("./sets/id.json"), () => import("./sets/id-easy.json")],
  pt: [() => import("./sets/pt.json"), () => import("./sets/pt-easy.json")],
};

/**
 * For each built-in set of a language, the function that fetches it: the usual set, the easy one, and any others.
 * A language with none of its own gets the English ones. All are model-written.
 */
export const setsIn = (language: string): (() => Promise<PuzzleSet>)[] =>
  files[Object.hasOwn(files, language) ? language : "en"]!.map(
    (load) => async () => setOf((await load()).default),
  );
