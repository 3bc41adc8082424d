import { analyse } from "chardet";

/** The likely encodings of bytes that are not valid UTF-8, the likeliest first. */
export function guessEncodings(bytes: Uint8Array): string[] {
  const guesses = analyse(bytes.subarray(0, 200_000));
  // A stray byte cuts chardet's score for UTF-8 to 25, below wrong guesses. With no sign of UTF-8 it is 10 at most.
  const isUtf8 = guesses.some(({ name, confidence }) => name === "UTF-8" && confidence > 10);
  return isUtf8
    ? ["utf-8"]
    : guesses.flatMap(({ name }) => (/UTF-8|UTF-32|ASCII|2022|IBM/.test(name) ? [] : name));
}
