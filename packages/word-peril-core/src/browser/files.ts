import { limits } from "../limits";
import type { ListFile } from "../session/list-source";
import { type Note, note } from "../text/note";

// One byte past the loader's limit is enough for it to refuse a file, so no more is read.
const mostBytes = limits.fileBytes + 1;

const failed = (name: string, cause: Note): ListFile => ({ name, failure: { severity: "error", ...cause } });

/** A picked or dropped file, for a session or an editor. */
export async function readFile(file: File): Promise<ListFile> {
  try {
    return { name: file.name, bytes: new Uint8Array(await file.slice(0, mostBytes).arrayBuffer()) };
  } catch (error) {
    return failed(
      file.name,
      note("unreadable", "The source cannot be read: {reason}", { reason: String(error) }),
    );
  }
}

function nameInUrl(url: string): string {
  if (/^(data|blob):/i.test(url)) return "";
  const name = url
    .replace(/[?#].*/s, "")
    .split("/")
    .at(-1)!;
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** The file at an address, for a session or an editor. */
export async function fetchFile(url: string, signal?: AbortSignal): Promise<ListFile> {
  const name = nameInUrl(url);
  try {
    const response = await fetch(url, { signal });
    if (!response.ok)
      return failed(
        name,
        note("fetch-failed/status", "The server answered {status} for {url}.", {
          status: response.status,
          url,
        }),
      );
    const chunks: BlobPart[] = [];
    const reader = response.body?.getReader();
    for (let size = 0; reader && size < mostBytes;) {
      const { value } = await reader.read();
      if (!value) break;
      chunks.push(value);
      size += value.length;
    }
    await reader?.cancel();
    return await readFile(new File(chunks, name));
  } catch {
    return failed(name, note("fetch-failed", "{url} cannot be fetched.", { url }));
  }
}
