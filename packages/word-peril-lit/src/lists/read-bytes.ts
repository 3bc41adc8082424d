import { limits, type Diagnostic } from "word-peril-core";

// One byte past the loader's limit is enough for it to refuse a file, so no more is read.
const mostBytes = limits.fileBytes + 1;

/** A file's content, or why it could not be had. */
export type Source = { name: string; bytes: Uint8Array } | { name: string; failure: Diagnostic };

function failed(name: string, id: string, values: Diagnostic["values"], message: string): Source {
  return { name, failure: { severity: "error", code: id.split("/")[0]!, id, values, message } };
}

export async function readFile(file: File): Promise<Source> {
  try {
    return { name: file.name, bytes: new Uint8Array(await file.slice(0, mostBytes).arrayBuffer()) };
  } catch (error) {
    return failed(
      file.name,
      "unreadable",
      { reason: String(error) },
      `${file.name} cannot be read: ${String(error)}`,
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

export async function fetchFile(url: string, signal: AbortSignal): Promise<Source> {
  const name = nameInUrl(url);
  try {
    const response = await fetch(url, { signal });
    if (!response.ok)
      return failed(
        name,
        "fetch-failed/status",
        { status: response.status, url },
        `The server answered ${response.status} for ${url}.`,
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
  } catch (error) {
    return failed(name, "fetch-failed", { url }, `${url} cannot be fetched: ${String(error)}`);
  }
}
