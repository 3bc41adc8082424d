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
    // Just past the limit is enough to have a huge or endless file refused.
    if ((size += chunk.length) > limits.fileBytes) break;
  }
  return Buffer.concat(chunks);
}
