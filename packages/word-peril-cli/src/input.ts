import { createReadStream } from "node:fs";
import { limits } from "word-peril-core";

/** A file's bytes, or those of standard input for "-". */
export async function readInput(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of (file === "-"
    ? process.stdin
    : createReadStream(file)) as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    // Stop just past the limit. That is enough for the reader to refuse a huge or endless file.
    if ((size += chunk.length) > limits.fileBytes) break;
  }
  return Buffer.concat(chunks);
}
