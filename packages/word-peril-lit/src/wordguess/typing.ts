import type { GameView, Session } from "word-peril-core/wordguess";

const layouts: Record<string, string> = {
  en: "qwertyuiop asdfghjkl zxcvbnm",
  es: "qwertyuiop asdfghjklñ zxcvbnm",
  de: "qwertzuiopü asdfghjklöä yxcvbnm",
  fr: "azertyuiop qsdfghjklm wxcvbn",
  pl: "ąćęłńóśźż qwertyuiop asdfghjkl zxcvbnm",
  tr: "qwertyuıopğü asdfghjklşi zxcvbnmöç",
  ru: "йцукенгшщзх фывапролджэ ёячсмитьбюъ",
  uk: "йцукенгшщзх фівапролджє ґячсмитьбюї",
  el: "ερτυθιοπ ασδφγηξκλ ζχψωβνμ",
};

export const keyRows = ({ alphabet }: GameView): string[] =>
  (layouts[alphabet?.language ?? "en"] ?? layouts.en!).split(" ");

export const capitals = (text: string, { alphabet }: GameView): string =>
  text.toLocaleUpperCase(alphabet?.language ?? "en");

/** The letter of the game's alphabet that a key types. An accent that it lacks is folded. */
export function letterOf(character: string, view: GameView): string | undefined {
  const small = capitals(character, view).toLocaleLowerCase(view.alphabet?.language ?? "en");
  const letters = keyRows(view).join("");
  return (
    [small, small.normalize("NFD")[0]!].find((each) => each.length === 1 && letters.includes(each)) ??
    (character === "ß" ? "ss" : undefined)
  );
}

/** The first letter is given, so what is typed follows it, unless it starts with that letter or fills the row. */
export function rowOf(typed: string, { firstLetter, length }: GameView): string {
  return !typed || typed.startsWith(firstLetter) || typed.length >= length ? typed : firstLetter + typed;
}

/** Returns the code of a refusal. */
export function submit({ send, getSnapshot }: Session): string | undefined {
  const { view, typed = "" } = getSnapshot();
  return send({ type: "guess", word: rowOf(typed, view) })?.code;
}
