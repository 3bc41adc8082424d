import { note, type Note } from "./note";

/** An error note if the text is in a script that no supported language uses. */
export function unsupportedScript(text: string): Note | undefined {
  return /(?![\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}])\p{L}/u.test(text)
    ? note(
        "unknown-letter/script",
        '"{text}" is in a script that is not supported. Latin, Greek and Cyrillic letters can be played.',
        { text },
      )
    : undefined;
}
