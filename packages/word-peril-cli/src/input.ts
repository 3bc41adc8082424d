import { createReadStream } from "node:fs";

// The engine's limit. Reading just past it is enough to have a huge or endless file refused.
const mostBytes = 32 * 2 ** 20;

/** A file's bytes, or those of standard input for "-". */
export async function readInput(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of (file === "-"
    ? process.stdin
    : createReadStream(file)) as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    if ((size += chunk.length) > mostBytes) break;
  }
  return Buffer.concat(chunks);
}
