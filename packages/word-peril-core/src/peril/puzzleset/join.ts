import type { Diagnostic } from "../../lists/diagnostics";
import { note } from "../../text/note";
import type { Puzzleset } from "./puzzleset";

/** Several files as one set. A file that cannot be played is left out with a warning, unless they all are. */
export function joinPuzzlesets(
  files: readonly { name: string; puzzleset?: Puzzleset; diagnostics: readonly Diagnostic[] }[],
): { puzzleset?: Puzzleset; diagnostics: Diagnostic[] } {
  // Sorted, so that the same files make the same title, and so share one record of played puzzles.
  const sorted = files.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const sets = sorted.flatMap(({ puzzleset }) => puzzleset ?? []);
  const diagnostics = sorted.flatMap(({ name, diagnostics }) =>
    diagnostics.map((each): Diagnostic => ({
      ...each,
      severity: sets.length > 0 ? "warning" : each.severity,
      file: name,
      message: `(${name}) ${each.message}`,
    })),
  );
  if (sets.length === 0) return { diagnostics };
  const all = sets.flatMap(({ puzzles }) => puzzles);
  const puzzles = [...new Map(all.map((puzzle) => [`${puzzle.clue}\n${puzzle.text}`, puzzle])).values()];
  if (puzzles.length < all.length) {
    diagnostics.push({
      severity: "warning",
      ...note("duplicate/files", "Puzzles that are in more than one file were kept once ({count} dropped).", {
        count: all.length - puzzles.length,
      }),
    });
  }
  return {
    puzzleset: { title: [...new Set(sets.map(({ title }) => title))].join(" + "), puzzles },
    diagnostics,
  };
}
