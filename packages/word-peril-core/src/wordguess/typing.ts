import type { Mark } from "./marks";
import type { Action } from "./state";
import type { GameView } from "./view";

const layouts: Record<string, string> = {
  en: "qwertyuiop asdfghjkl zxcvbnm",
  es: "qwertyuiop asdfghjklñ zxcvbnm",
  de: "qwertzuiopü asdfghjklöä yxcvbnm",
  fr: "azertyuiop qsdfghjklm wxcvbn",
  pl: "ąćęłńóśźż qwertyuiop asdfghjkl zxcvbnm",
  tr: "qwertyuıopğü asdfghjklşi zxcvbnmöç",
  sv: "qwertyuiopå asdfghjklöä zxcvbnm",
  fi: "qwertyuiopå asdfghjklöä zxcvbnm",
  da: "qwertyuiopå asdfghjklæø zxcvbnm",
  no: "qwertyuiopå asdfghjkløæ zxcvbnm",
  cs: "áčďéěíňóř šťúůýž qwertzuiop asdfghjkl yxcvbnm",
  sk: "áäčďéíĺľň óôŕšťúýž qwertzuiop asdfghjkl yxcvbnm",
  hu: "áéíóöőúüű qwertzuiop asdfghjkl yxcvbnm",
  ro: "qwertyuiopăî asdfghjklșțâ zxcvbnm",
  hr: "qwertzuiopšđ asdfghjklčć yxcvbnmž",
  ru: "йцукенгшщзх фывапролджэ ёячсмитьбюъ",
  uk: "йцукенгшщзх фівапролджє ґячсмитьбюї",
  el: "ερτυθιοπ ασδφγηξκλ ζχψωβνμ",
};

const keyRows = ({ alphabet }: GameView): string[] =>
  (layouts[alphabet?.language ?? "en"] ?? layouts.en!).split(" ");

/** The keys of the game's alphabet in their rows, each with the best mark that it has had. */
export function keyboardOf(view: GameView): { letter: string; mark?: Mark }[][] {
  const hasHad = (letter: string, mark: Mark): boolean =>
    view.guesses.some(({ word, marks }) =>
      marks.some((each, index) => each === mark && word[index] === letter),
    );
  return keyRows(view).map((row) =>
    [...row].map((letter) => ({
      letter,
      mark: (["exact", "misplaced", "absent"] as const).find((mark) => hasHad(letter, mark)),
    })),
  );
}

/**
 * The letter that a key types in the game's alphabet. An accent that the alphabet lacks is dropped.
 */
export function letterOf(character: string, view: GameView): string | undefined {
  const language = view.alphabet?.language ?? "en";
  const small = character.toLocaleUpperCase(language).toLocaleLowerCase(language);
  const letters = keyRows(view).join("");
  return (
    [small, small.normalize("NFD")[0]!].find((each) => each.length === 1 && letters.includes(each)) ??
    (character === "ß" ? "ss" : undefined)
  );
}

/**
 * The row to show for what is typed. The given first letter is put in front, unless the text
 * already starts with it or fills the row.
 */
export function rowOf(typed: string, { firstLetter, length }: GameView): string {
  return !typed || typed.startsWith(firstLetter) || typed.length >= length ? typed : firstLetter + typed;
}

/** The command that a key stands for: a letter, `Backspace` or `Enter`. */
export function commandOfKey(
  key: string,
  typed: string,
  view: GameView,
): Action | { type: "newGame" } | { type: "type"; text: string } | undefined {
  if (view.phase !== "guessing")
    return key === "Enter" ? { type: view.phase === "over" ? "newGame" : "nextWord" } : undefined;
  // If the text is one letter short, put the given letter in front even if the text starts with it.
  // So "lama" after a given L is LLAMA.
  if (key === "Enter")
    return {
      type: "guess",
      word: typed.length === view.length - 1 ? view.firstLetter + typed : rowOf(typed, view),
    };
  if (key === "Backspace") return { type: "type", text: typed.slice(0, -1) };
  const letter = [...key].length === 1 && letterOf(key, view);
  return letter ? { type: "type", text: (typed + letter).slice(0, view.length) } : undefined;
}
