import { parts as english } from "./generated/english-parts";
import { parts as indonesian } from "./generated/indonesian-parts";
import { unpack, type WordList } from "./word-list";

/** A list's words of some lengths. A bundler makes a file for each length, so that a page fetches only those. */
export async function wordsByLength(
  name: "english" | "indonesian",
  { minLength, maxLength }: { minLength: number; maxLength: number },
): Promise<WordList & { readonly lengths: readonly number[] }> {
  const parts = Object.entries({ english, indonesian }[name]);
  const wanted = parts.filter(([length]) => Number(length) >= minLength && Number(length) <= maxLength);
  const loaded = await Promise.all(wanted.map(([, load]) => load()));
  // In the whole list's order, since a seed or a day picks by position.
  const answers = loaded.flatMap((part) => part.answers.split(" ")).sort();
  const list = unpack({ answers: answers.join(" "), others: loaded.map((part) => part.others).join(" ") });
  return Object.assign(list, { lengths: parts.map(([length]) => Number(length)) });
}
