import type { ShelfList } from "word-peril-core";

/** What a link holds. Its settings are anybody's input, and the game checks them. */
export interface Linked extends Pick<ShelfList, "name" | "text" | "options"> {
  settings: Record<string, unknown>;
}

// Safari's limit on an address is the lowest, at about 80,000.
const longestLink = 64_000;
const mostUnpacked = 2 ** 21;

/** An address of this page that holds a list in its fragment, which no server sees. Nothing if it is too long. */
export async function writeLink(tag: string, linked: Linked): Promise<string | undefined> {
  const json = new Blob([JSON.stringify({ version: 1, ...linked })]);
  if (json.size > mostUnpacked) return undefined;
  const bytes = new Uint8Array(
    await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer(),
  );
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return data.length > longestLink ? undefined : `${location.href.split("#")[0]}#${tag}=${data}`;
}

export async function readLink(data: string): Promise<Linked> {
  if (data.length > longestLink) throw new RangeError("The link is too long.");
  const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (character) =>
    character.charCodeAt(0),
  );
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, next) =>
      (size += chunk.length) > mostUnpacked
        ? next.error(new RangeError("The link is too long."))
        : next.enqueue(chunk),
  });
  const linked = (await new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
  ).json()) as Linked;
  return { ...linked, settings: { ...linked.settings } };
}
