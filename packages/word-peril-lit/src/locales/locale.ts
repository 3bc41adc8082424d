import type { Diagnostic } from "word-peril-core";
import type {
  CannonStrings,
  PerilStrings,
  RoomStrings,
  SharedStrings,
  touchStrings,
  WordguessStrings,
} from "./en";
import type { HomeworkStrings } from "./en-homework";
import type { listStrings } from "./en-lists";
import type { showStrings } from "./en-show";
import { fillIn } from "./own-strings";

// What a translation must hold, and what it is written with. The translations are model-written.

// A game's name is the same in every language.
type Own<Strings> = Omit<Strings, keyof SharedStrings | "name">;

export interface Locale {
  shared: SharedStrings;
  peril: Own<PerilStrings>;
  touch: typeof touchStrings;
  wordguess: Own<WordguessStrings>;
  cannon: Own<CannonStrings>;
  lists: Omit<typeof listStrings, "languageName">;
  player: RoomStrings;
  show: typeof showStrings;
  homework: HomeworkStrings;
}

interface Grammar {
  number(value: number): string;
  /** A number, and the form of the noun that goes with it. */
  count(value: number, one: string, other: string): string;
  list(items: readonly string[]): string;
  date(time: number, withHour: boolean): string;
}

export function grammarOf(language: string): Grammar {
  const number = (value: number): string => value.toLocaleString(language);
  return {
    number,
    count: (value, one, other) =>
      `${number(value)} ${new Intl.PluralRules(language).select(value) === "one" ? one : other}`,
    list: (items) => new Intl.ListFormat(language).format(items),
    date: (time, withHour) =>
      new Date(time).toLocaleString(language, {
        dateStyle: "medium",
        timeStyle: withHour ? "short" : undefined,
      }),
  };
}

/** `messages` go by a diagnostic's id, and `{name}` in one stands for a value. One that is not there stays as it is. */
export function diagnosticIn(
  messages: Record<string, string>,
  words: { line: string; column: string; row: string },
): SharedStrings["diagnostic"] {
  const translate = ({
    id = "",
    values = {},
    message,
  }: Pick<Diagnostic, "id" | "values" | "message">): string =>
    Object.hasOwn(messages, id) ? fillIn(messages[id]!, values) : message;
  return (diagnostic) => {
    const { id = "", message, parts = [diagnostic], line, column, sheet, file } = diagnostic;
    const own = Object.hasOwn(messages, id) && parts.map(translate).join(" ");
    const text = own ? `${file ? `(${file}) ` : ""}${own}` : message;
    if (sheet) return `${sheet}, ${words.row} ${line}: ${text}`;
    return line ? `${words.line} ${line}${column ? `, ${words.column} ${column}` : ""}: ${text}` : text;
  };
}
