import { readWordList, type WordList } from "word-peril-core/wordguess";
import { fetchFile } from "../lists/read-bytes";

/** A built-in list by name, fetched only when it is wanted, or a word file by its address. */
export async function loadWords(list: string | undefined, signal: AbortSignal): Promise<WordList> {
  const name = list || (/^id\b/i.test(navigator.language) ? "indonesian" : "english");
  if (/^(english|sgb)$/i.test(name)) return (await import("word-peril-words/english")).english;
  if (/^(indonesian|kbbi)$/i.test(name)) return (await import("word-peril-words/indonesian")).indonesian;
  const source = await fetchFile(name, signal);
  if ("failure" in source)
    throw new Error(`${source.failure.message} The built-in lists are english and indonesian.`);
  return readWordList(source.bytes);
}
