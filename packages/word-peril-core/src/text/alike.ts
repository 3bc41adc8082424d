import { hasLetter } from "./letters";

/** Whether more than half the lines of the shorter text are also in the other. */
export function areAlike(one: string, other: string): boolean {
  const [few, many] = [one, other]
    .map(
      (text) =>
        new Set(
          text
            .split("\n", 5000)
            .map((line) => line.trim())
            .filter(hasLetter),
        ),
    )
    .sort((a, b) => a.size - b.size);
  return [...few!].filter((line) => many!.has(line)).length * 2 > few!.size;
}
