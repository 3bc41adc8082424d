import * as v from "valibot";
import { Refusal } from "../lists/diagnostics";
import { listOptions } from "../lists/options-line";
import { withFirstPlan } from "../lists/plan-version";
import type { Handout } from "../session/list-source";
import { fromBase64, toBase64 } from "../text/base64";
import { note } from "../text/note";
import { isText } from "../type-guards";

// Safari's limit on an address is the lowest, at about 80,000.
const longestLink = 64_000;
const mostUnpacked = 2 ** 21;

const handout = v.object({
  name: v.string(),
  text: v.string(),
  options: listOptions,
  settings: v.optional(v.record(v.string(), v.unknown())),
});

/** Encodes a handout as text for a URL. Returns undefined if it is too long. */
export const writeLink = (given: Handout): Promise<string | undefined> => packLink(given);

export async function packLink(given: object): Promise<string | undefined> {
  const json = new Blob([JSON.stringify({ version: 1, ...given })]);
  if (json.size > mostUnpacked) return undefined;
  const bytes = new Uint8Array(
    await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer(),
  );
  const data = toBase64(bytes);
  return data.length > longestLink ? undefined : data;
}

export async function unpackLink(data: string): Promise<unknown> {
  const bytes = fromBase64(data.slice(0, longestLink));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, next) => ((size += chunk.length) > mostUnpacked ? next.error() : next.enqueue(chunk)),
  });
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
  ).json();
}

export async function readHandout(given: string | Handout): Promise<Handout> {
  try {
    return withFirstPlan(v.parse(handout, isText(given) ? await unpackLink(given) : given));
  } catch {
    throw badLink();
  }
}

export const badLink = (): Refusal =>
  new Refusal(note("bad-link", "This link is cut off or damaged. Ask for it again, and copy all of it."));
