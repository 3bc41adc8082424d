// A result as one line of text that survives being sent by chat, by email or in a URL.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { fromBase64, toBase64 } from "../text/base64";
import { hashText } from "../text/hash";
import { cleanName } from "../text/name";
import { note, type Note } from "../text/note";
import { longestTyped, mostTyped, outcomes, type Result } from "./result";

const version = 1;
/** The most characters in an encoded result. */
const longestResult = 100_000;
const [mostUnpacked, mostItems] = [2 ** 20, 5000];

const upTo = (length: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(length));
const [id, text] = [upTo(300), upTo(2000)];
const typed = v.pipe(
  v.string(),
  v.check((answer) => [...answer].length <= longestTyped),
);
// The latest time that a `Date` can hold.
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

export const resultSchema: v.GenericSchema<unknown, Result> = v.object({
  version: v.literal(version),
  id,
  game: v.picklist(["peril", "wordguess", "cannon"]),
  list: v.object({ id: text, title: text }),
  player: v.object({ id: text, name: v.pipe(upTo(300), v.transform(cleanName)) }),
  time,
  seconds: time,
  score: v.pipe(v.number(), v.finite()),
  isFinished: v.boolean(),
  items: v.pipe(
    v.array(
      v.object({
        clue: v.optional(text),
        answer: text,
        typed: v.pipe(v.array(typed), v.maxLength(mostTyped)),
        outcome: v.picklist(outcomes),
      }),
    ),
    v.maxLength(mostItems),
  ),
});

const checksumOf = (data: string): string => (hashText(data) >>> 0).toString(16).padStart(8, "0");

/** A result as one line of text, with a checksum. The checksum shows damage, and does not stop a forger. */
export function writeResult(result: Result): string {
  const data = toBase64(deflateSync(strToU8(JSON.stringify(result)), { level: 9 }));
  return `wpr${version}.${data}.${checksumOf(data)}`;
}

// Allows for email, which wraps long lines and puts ">" before quoted ones.
const written =
  /wpr(\d{1,3})\.((?:(?!wpr\d\.[\w-]{9})[\w\s>=-]){0,130000})(?:\.((?:[\s>=]{0,9}[\da-f]){8}))?/g;
const unwrapped = (part = ""): string => part.replace(/[\s>=]/g, "");

const damaged = (): Note =>
  note(
    "bad-result",
    "A result is cut off or damaged. Ask the pupil to hand it in again, and copy all of it.",
  );
const oversized = (): Note =>
  note("bad-result/large", "A result is too large to be a real one, so it was left out.");

function readOne([, itsVersion, wrapped, checksum]: RegExpExecArray, out: Uint8Array): Result | Note {
  const data = unwrapped(wrapped);
  if (data.length > longestResult) return oversized();
  if (Number(itsVersion) > version)
    return note("bad-result/newer", "A result comes from a newer version. Update this one to read it.");
  if (checksumOf(data) !== unwrapped(checksum)) return damaged();
  try {
    // What does not fit the buffer is dropped, so a small text cannot fill the memory.
    const bytes = inflateSync(fromBase64(data), { out });
    return bytes.length >= out.length ? oversized() : v.parse(resultSchema, JSON.parse(strFromU8(bytes)));
  } catch {
    return damaged();
  }
}

/** Every result in a paste or a file, whatever is around them. `onProblem` hears of each one that cannot be read. */
export function readResults(text: string, onProblem?: (problem: Note) => void): Result[] {
  const out = new Uint8Array(mostUnpacked);
  return [...text.matchAll(written)].flatMap((match) => {
    const read = readOne(match, out);
    return "message" in read ? (onProblem?.(read), []) : read;
  });
}
