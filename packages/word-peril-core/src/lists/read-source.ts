import { decode } from "./bytes/decode";
import { Refusal, type Report } from "./diagnostics";
import type { Opened } from "./entries";
import { findForm } from "./find-form";
import { openJsonValue } from "./json/strict-peril";
import { refuseIfLarge } from "./limits";
import type { LoadOptions } from "./options";

function bytesOf(source: object): Uint8Array | undefined {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  return Object.prototype.toString.call(source) === "[object ArrayBuffer]"
    ? new Uint8Array(source as ArrayBuffer)
    : undefined;
}

/** Finds out from the content what form a source has. Valid .peril is read on the way. */
export function openSource(
  source: unknown,
  options: LoadOptions,
  report: Report,
): Opened & { encoding?: string } {
  if (typeof source === "string") {
    refuseIfLarge(source.length);
    return findForm(source, report);
  }
  if (typeof source !== "object" || source === null)
    throw new Refusal("invalid-source", "A puzzle file must be given as text, bytes or an object.");
  const bytes = bytesOf(source);
  if (!bytes) return openJsonValue(source);
  refuseIfLarge(bytes.length);
  const { text, encoding } = decode(bytes, options, report);
  return { ...findForm(text, report), encoding };
}
