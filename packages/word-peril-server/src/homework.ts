// Keeps assignments, and the results that pupils send for them.
import { createHash, randomBytes } from "node:crypto";
import type { IncomingMessage, Server } from "node:http";
import type { GameStorage } from "word-peril-core";
import { type Assignment, readAssignment } from "word-peril-core/homework";
import { readResults, writeResult } from "word-peril-core/results";
import { addressOf, networkOf } from "./addresses";
import { Allowance } from "./allowance";
import { day } from "./games/limits";
import { answerFirst, bodyOf } from "./requests";

/** Where homework is kept. */
export interface HomeworkOptions {
  /** It needs `keys` and `updateItem`. */
  storage: GameStorage;
  /** As for `attachRelay`. */
  trustProxy?: boolean | number;
  /** The most assignments that are kept in storage. The default is 10,000. */
  maxAssignments?: number;
  /** Called when storage fails. */
  onError?(error: Error): void;
}

const megabyte = 2 ** 20;
const limits = {
  assignment: 8 * megabyte,
  result: 101_000,
  resultsOfAnAssignment: 2000,
  /** What one address, which may be a whole school, adds to storage in a day. */
  bytesOfAnAddress: 40 * megabyte,
  assignmentsOfAnAddress: 100,
  bytes: 1024 * megabyte,
  keptFor: 60 * day,
  /** The least that a result counts for, in bytes, because even a small file takes a disk block. */
  leastRecord: 4096,
};

interface Stored {
  version: 1;
  time: number;
  /** The teacher's key itself is not kept. */
  keyHash: string;
  assignment: Assignment;
}

class Refused extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

const [assignments, results] = ["word-peril:homework:", "word-peril:homework-result:"];
const hashOf = (text: string): string => createHash("sha256").update(text).digest("hex");
const route = /^\/word-peril-homework(?:\/([^/]*)(?:\/(hand-in|results|delete))?)?$/;

/** Lets teachers put homework on an HTTP server, and pupils hand in to it. It is deleted after 60 days. */
export async function keepHomework(server: Server, options: HomeworkOptions): Promise<void> {
  const { storage, trustProxy, onError, maxAssignments = 10_000 } = options;
  if (!storage?.keys || !storage.updateItem)
    throw new Error("keepHomework needs a storage that has keys and updateItem.");
  const [added, made] = [
    new Allowance(limits.bytesOfAnAddress, day),
    new Allowance(limits.assignmentsOfAnAddress, day),
  ];
  let held = { ids: new Set<string>(), bytes: 0 };

  const textOf = (request: IncomingMessage, most: number): Promise<string> =>
    bodyOf(request, (size) => {
      if (size > most) throw new Refused(413, `That may have at most ${most} bytes.`);
    });

  function makeRoom(request: IncomingMessage, bytes: number): void {
    if (held.bytes + bytes > limits.bytes)
      throw new Refused(507, "The server has all the homework that it can hold.");
    if (added.use(networkOf(addressOf(request, trustProxy)), bytes) > 0)
      throw new Refused(429, "This address has sent all that it may for today.");
    held.bytes += bytes;
  }

  async function find(id: string): Promise<Stored> {
    const text = /^[\da-f]{16}$/.test(id) && (await storage.getItem(assignments + id));
    const stored = text && (JSON.parse(text) as Stored);
    if (!stored || Date.now() - stored.time > limits.keptFor)
      throw new Refused(410, "There is no such homework.");
    return stored;
  }

  async function add(request: IncomingMessage): Promise<string> {
    const text = await textOf(request, limits.assignment);
    const given = await (async () => readAssignment({ ...JSON.parse(text) }))().catch(() => {
      throw new Refused(400, "That is no assignment.");
    });
    if (held.ids.size >= maxAssignments)
      throw new Refused(507, "The server has all the homework that it can hold.");
    const [id, key] = [8, 16].map((bytes) => randomBytes(bytes).toString("hex")) as [string, string];
    const stored = JSON.stringify({
      version: 1,
      time: Date.now(),
      keyHash: hashOf(key),
      assignment: { ...given, id },
    } satisfies Stored);
    if (made.use(networkOf(addressOf(request, trustProxy))) > 0)
      throw new Refused(429, "This address has set all the homework that it may for today.");
    makeRoom(request, stored.length);
    // Counted before the write, or uploads that arrive together would all find room.
    held.ids.add(id);
    try {
      await storage.setItem(assignments + id, stored);
    } catch (error) {
      held.ids.delete(id);
      throw error;
    }
    return JSON.stringify({ id, key });
  }

  async function handIn(request: IncomingMessage, { id, title, items }: Assignment): Promise<void> {
    const [result] = readResults(await textOf(request, limits.result));
    if (result?.list.id !== id || result.list.title !== title || result.items.length > items.length)
      throw new Refused(400, "That is no result of this homework.");
    const [key, text] = [`${results}${id}:${hashOf(result.id).slice(0, 24)}`, writeResult(result)];
    const old = await storage.getItem(key);
    if (old === null && (await storage.keys!(`${results}${id}:`)).length >= limits.resultsOfAnAssignment)
      throw new Refused(507, "This homework has all the results that it can hold.");
    makeRoom(
      request,
      old === null ? Math.max(text.length, limits.leastRecord) : Math.max(0, text.length - old.length),
    );
    // A result that was held up on its way must not replace a later one.
    await storage.updateItem!(key, (stored) =>
      stored && readResults(stored)[0]!.time > result.time ? stored : text,
    );
  }

  async function erase(id: string): Promise<void> {
    for (const key of await storage.keys!(`${results}${id}:`)) await storage.removeItem(key);
    await storage.removeItem(assignments + id);
    held.ids.delete(id);
  }

  async function answer(request: IncomingMessage, id?: string, action?: string): Promise<string> {
    if (id === undefined) return add(request);
    const { assignment, keyHash } = await find(id);
    if (!action) return JSON.stringify(assignment);
    if (action === "hand-in") return handIn(request, assignment).then(() => "");
    if (hashOf(await textOf(request, 1000)) !== keyHash)
      throw new Refused(403, "That is not this homework's key.");
    if (action === "delete") return erase(id).then(() => "");
    const lines = [];
    for (const key of await storage.keys!(`${results}${id}:`)) lines.push(await storage.getItem(key));
    return lines.join("\n");
  }

  /** Deletes what is too old, and results that arrived while their assignment was being deleted. */
  async function sweep(): Promise<void> {
    const [resultKeys, live] = [await storage.keys!(results), new Set<string>()];
    let bytes = 0;
    for (const key of await storage.keys!(assignments)) {
      const text = (await storage.getItem(key)) ?? "";
      // Read without parsing, so that a damaged record cannot stop the sweep.
      if (Date.now() - Number(/"time":(\d+)/.exec(text)?.[1]) > limits.keptFor) await storage.removeItem(key);
      else {
        live.add(key.slice(assignments.length));
        bytes += text.length;
      }
    }
    for (const key of resultKeys)
      if (live.has(key.slice(results.length).split(":")[0]!))
        bytes += (await storage.getItem(key))?.length ?? 0;
      else await storage.removeItem(key);
    held = { ids: live, bytes };
  }

  await sweep();
  const timer = setInterval(() => sweep().catch((error: Error) => onError?.(error)), day / 24).unref();
  server.on("close", () => clearInterval(timer));
  answerFirst(server, (request, response) => {
    const [isOurs, id, action] = route.exec(request.url!) ?? [];
    if (!isOurs || request.method !== (id !== undefined && !action ? "GET" : "POST")) return false;
    // Allow requests from any origin. That is safe because cookies are not used.
    const reply = (status: number, text: string): void =>
      void response
        .writeHead(status, {
          "content-type": "text/plain; charset=utf-8",
          "x-content-type-options": "nosniff",
          "cache-control": "no-store",
          "access-control-allow-origin": "*",
          "access-control-expose-headers": "word-peril-homework",
          "word-peril-homework": "1",
        })
        .end(text);
    answer(request, id, action).then(
      (text) => reply(200, text),
      (error: Error) => {
        request.resume();
        if (error instanceof Refused) return reply(error.status, error.message);
        onError?.(error);
        reply(503, "The server cannot reach its storage.");
      },
    );
    return true;
  });
}
