import crc32 from "crc-32";
import { Inflate } from "fflate";
import { lockedFile } from "../bytes/binary";
import { Refusal } from "../diagnostics";
import { refuseIfLarge } from "../past-limits";
import { damaged } from "./damaged";
import { walkXml } from "./xml";

/** A part's text by its path, or nothing if there is no such part. */
export type Archive = (path: string) => string | undefined;

// Inflate in small steps. Deflate expands about a thousandfold at most, so a part that lies about
// its size is caught within 16 MB.
const packedStep = 16_384;

function inflate(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const inflater = new Inflate((chunk) => {
    // This throws if the data is longer than its declared size.
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  for (let at = 0; at < packed.length; at += packedStep)
    inflater.push(packed.subarray(at, at + packedStep), at + packedStep >= packed.length);
  return bytes;
}

/** Reads a zip's directory here, because fflate's own reader trusts each size and checks no checksum. */
export function openArchive(zip: Uint8Array): Archive {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.byteLength);
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);
  const decoder = new TextDecoder();
  const records = new Map<string, number>();
  let end = zip.length - 22;
  while (long(end) !== 0x06054b50) end--;
  const start = long(end + 16) === 0xffffffff ? long(long(end - 12) + 48) : long(end + 16);
  for (let at = start; long(at) === 0x02014b50; at += 46 + short(at + 28) + short(at + 30) + short(at + 32))
    records.set(
      decoder
        .decode(zip.subarray(at + 46, at + 46 + short(at + 28)))
        .toLowerCase()
        .replaceAll("\\", "/")
        .replace(/^\//, ""),
      at,
    );
  if (records.size === 0) throw damaged();

  let unpacked = 0;
  return (path) => {
    const at = records.get(path.toLowerCase());
    if (at === undefined) return undefined;
    if (short(at + 8) & 1) throw new Refusal(lockedFile());
    // Some programs put the sizes and the offset in Zip64's extra field, even when they are small.
    let wide = at + 42 + short(at + 28);
    const [size = 0, packedSize = 0, header = 0] = [24, 20, 42].map((field) =>
      long(long(at + field) === 0xffffffff ? (wide += 8) : at + field),
    );
    refuseIfLarge((unpacked += size));
    const from = header + 30 + short(header + 26) + short(header + 28);
    const packed = zip.subarray(from, from + packedSize);
    const bytes = short(at + 10) === 0 ? packed : inflate(packed, size);
    if (bytes.length !== size || crc32.buf(bytes) >>> 0 !== long(at + 16)) throw damaged();
    return decoder.decode(bytes);
  };
}

/**
 * The paths in a part's `.rels` file, keyed both by id and by the last word of their type. The path
 * "" gives the archive's own.
 */
export function relatedParts(archive: Archive, path: string): Map<string | undefined, string> {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const paths = new Map<string | undefined, string>();
  walkXml(archive(`${path.slice(0, path.length - name.length)}_rels/${name}.rels`), {
    open(_, attribute) {
      if (attribute("TargetMode") === "External") return;
      const target = decodeURI(new URL(attribute("Target") ?? "", `file:///${path}`).pathname.slice(1));
      paths.set(attribute("Id"), target).set(attribute("Type")?.split("/").at(-1), target);
    },
  });
  return paths;
}
