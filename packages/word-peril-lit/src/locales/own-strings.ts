import type { Diagnostic, Messages, Note } from "word-peril-core";
import { sharedStrings } from "./en";

/** A place with no value stays as it is. */
export const fillIn = (text: string, values: object): string =>
  text.replace(/\{(\w+)\}/g, (place, name: string) =>
    String((values as Record<string, unknown>)[name] ?? place),
  );

/** A variant's texts for a language. `pt-BR` serves `pt`. */
export const messagesIn = (messages: Messages = {}, language: string): Record<string, string> =>
  messages[language] ??
  Object.entries(messages).find(([code]) => code.toLowerCase().startsWith(`${language}-`))?.[1] ??
  {};

/** A language's text, with a variant's messages and a page's own `strings` added. Neither takes the rest of the language away. */
export function withOwnStrings<Strings extends { diagnostic(diagnostic: Diagnostic): string }>(
  usual: Strings,
  given: Partial<NoInfer<Strings>> | undefined,
  messages: Record<string, string> = {},
): Strings {
  function diagnostic(plain: Diagnostic): string {
    const values = Object.fromEntries(
      Object.entries(plain.values ?? {}).map(([name, value]) => [
        name,
        typeof value === "object" ? textOf({ diagnostic }, value) : value,
      ]),
    );
    const [{ id = "" }, found] = [plain, { ...plain, values }];
    const text = Object.hasOwn(messages, id) ? fillIn(messages[id]!, values) : usual.diagnostic(found);
    if (!given?.diagnostic) return text;
    // The page gets the message in the language. So it can answer for its own notes, and hand back the others.
    const placeless = { ...found, line: undefined, sheet: undefined };
    const translated = { ...found, message: found.line ? usual.diagnostic(placeless) : text };
    const own = given.diagnostic(translated);
    return !own || own === sharedStrings.diagnostic(translated) ? text : own;
  }
  return { ...usual, ...given, diagnostic };
}

/** A note in the screen's language, or a text as it is. */
export const textOf = (
  strings: { diagnostic(diagnostic: Diagnostic): string },
  text: string | Note,
): string => (typeof text === "string" ? text : strings.diagnostic({ severity: "warning", ...text }));
