// The requests by which pupils and teachers reach a server that keeps homework.
import { Refusal } from "../lists/diagnostics";
import type { Result } from "../results/result";
import { readResults, writeResult } from "../results/result-text";
import { note, type Note } from "../text/note";
import type { Assignment } from "./assignment";
import { readAssignment } from "./create-assignment";

/** An assignment on a server. Whoever has the `id` can play it, and whoever has the `key` can read its results. */
export interface ServerKey {
  id: string;
  key: string;
}

/** A server that keeps homework. Each call rejects with an error whose `note` says why. */
export interface HomeworkServer {
  add(assignment: Assignment): Promise<ServerKey>;
  fetchAssignment(id: string): Promise<Assignment>;
  handIn(result: Result): Promise<void>;
  fetchResults(key: ServerKey): Promise<Result[]>;
  /** Deletes the assignment and its results. */
  delete(key: ServerKey): Promise<void>;
}

function noteOf(status: number | undefined): Note {
  if (status === 410)
    return note(
      "homework-gone",
      "This homework is not on the server. It was deleted, or the link is cut off.",
    );
  if (status === 403) return note("homework-key", "This private link is cut off or damaged. Copy all of it.");
  if (status === 413 || status === 429 || status === 507)
    return note("homework-refused", "The server has no room for this. Try again tomorrow, or use a file.");
  return note("homework-server", "The server cannot be reached, or keeps no homework.");
}

const patience = 30_000;

/** Speaks to `word-peril serve` at an address. `request` is `fetch`. */
export function homeworkServer(
  address: string | URL,
  request: (url: URL, init: RequestInit) => Promise<Response>,
): HomeworkServer {
  async function ask(path: string[], body?: string): Promise<string> {
    const url = new URL(["word-peril-homework", ...path.map(encodeURIComponent)].join("/"), address);
    let status: number | undefined;
    try {
      const response = await request(url, {
        method: body === undefined ? "GET" : "POST",
        body,
        signal: AbortSignal.timeout(patience),
      });
      ({ status } = response);
      // A Wi-Fi sign-in page also answers 200, so check for our server's header.
      if (response.ok && response.headers.has("word-peril-homework")) return await response.text();
    } catch {
      // The status, if there is one, says why.
    }
    throw new Refusal(noteOf(status));
  }
  return {
    add: async (assignment) => JSON.parse(await ask([], JSON.stringify(assignment))) as ServerKey,
    fetchAssignment: async (id) => readAssignment(JSON.parse(await ask([id]))),
    handIn: async (result) => void (await ask([result.list.id, "hand-in"], writeResult(result))),
    fetchResults: async ({ id, key }) => readResults(await ask([id, "results"], key)),
    delete: async ({ id, key }) => void (await ask([id, "delete"], key)),
  };
}
