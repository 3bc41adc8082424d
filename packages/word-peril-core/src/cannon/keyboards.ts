/** A keyboard layout, named by the start of its top row. Two are QWERTY with an Ñ or Ç key. */
export type Layout = "qwerty" | "qwertz" | "azerty" | "qwerty-ñ" | "qwerty-ç";

/** A key as a lesson shows it. */
export interface Key {
  /** A character, `Backspace` or `Enter`. */
  key: string;
  /** From 0, the left little finger, to 7, the right one. */
  finger: number;
  isTaught: boolean;
}

// The thirty keys that touch typing is taught on, row by row.
const characters: Record<Layout, string> = {
  qwerty: "qwertyuiop" + "asdfghjkl;" + "zxcvbnm,./",
  qwertz: "qwertzuiop" + "asdfghjklö" + "yxcvbnm,.-",
  azerty: "azertyuiop" + "qsdfghjklm" + "wxcvbn,;:!",
  "qwerty-ñ": "qwertyuiop" + "asdfghjklñ" + "zxcvbnm,.-",
  "qwerty-ç": "qwertyuiop" + "asdfghjklç" + "zxcvbnm,.-",
};
const fingers = [0, 1, 2, 3, 3, 4, 4, 5, 6, 7];

export const layouts = Object.keys(characters) as Layout[];

/** Layouts with their letters in the same places count as one course, and share their stars. */
export const courseOf = (layout: Layout): Layout => (layout.startsWith("qwerty") ? "qwerty" : layout);

/** The keys of `layout` that are in the same places as these QWERTY keys. */
export const keysAt = (qwertyKeys: string, layout: Layout): string =>
  [...qwertyKeys].map((key) => characters[layout][characters.qwerty.indexOf(key)]).join("");

export function keyboardOf(layout: Layout, taught: string): Key[][] {
  return [["Backspace"], ["Enter"], []].map((last, row) => [
    ...fingers.map((finger, column) => {
      const key = characters[layout][row * fingers.length + column]!;
      return { key, finger, isTaught: taught.includes(key) };
    }),
    ...last.map((key) => ({ key, finger: 7, isTaught: true })),
  ]);
}
