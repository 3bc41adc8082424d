import * as v from "valibot";
import { type GameError, invalidAction } from "../history/error";
import { decode } from "../lists/bytes/decode";
import { guessEncodings } from "../lists/bytes/guess-encoding";
import { Report } from "../lists/diagnostics";
import { type ClassReport, classReport, itemKey } from "../results/class-record";
import type { Result } from "../results/result";
import { readResults } from "../results/result-text";
import type { GameSession } from "../session/contract";
import type { ListFile } from "../session/list-source";
import type { Program } from "../session/program";
import { Runtime, type RuntimeOptions } from "../session/runtime";
import type { StorageErrorCode } from "../storage/error";
import { SharedRecord } from "../storage/shared-record";
import { keyOf } from "../text/key";
import { note, type Note } from "../text/note";
import type { Assignment } from "./assignment";
import { bookFormat, type ClassBook, emptyBook, mergeBooks, resultsUnder, titlesIn } from "./class-book";
import { writtenItem } from "./progress";
import type { HomeworkServer, ServerKey } from "./server-client";

/** What a teacher can do with the class record. */
export type ClassCommand =
  /** Takes the results in a paste, or in files. A file may also be a saved class record. */
  | { type: "addText"; text: string }
  | { type: "addFiles"; files: readonly ListFile[] }
  | { type: "addResults"; results: readonly Result[] }
  /** Remembers homework that has been set. With `server` and `key`, its results are fetched from there. */
  | { type: "addAssignment"; assignment: Assignment; server?: string; key?: string }
  /** Adds the assignment in a teacher's private link, and fetches its results. */
  | ({ type: "follow"; server: string } & ServerKey)
  /** Fetches from the servers, and takes in what other tabs have added. */
  | { type: "refresh" }
  | { type: "showList"; title: string }
  /** From now on, results under the name `from` count for `to`. */
  | { type: "mergePupils"; from: string; to: string }
  /** Removes that pupil's results for the list that is shown. */
  | { type: "removePupil"; name: string }
  /** Fetches an assignment's results once more, and then deletes it and them from its server. */
  | { type: "closeAssignment"; id: string };

/** The class record at one moment. */
export interface ClassSnapshot {
  titles: readonly string[];
  /** The list that is shown. */
  title?: string;
  report: ClassReport;
  /** That list's assignments that a server is collecting results for. */
  collecting: readonly ({ assignment: Assignment; server: string } & ServerKey)[];
  /** What came of the last command. */
  notes: readonly Note[];
  busy: boolean;
  storageProblem?: StorageErrorCode;
}

/** Where the class record is kept, and how it reaches a server by its address. */
export interface ClassOptions extends Pick<RuntimeOptions, "storage" | "onError" | "setTimer"> {
  serverAt?(address: string): HomeworkServer;
}

/** A teacher's class record. */
export interface ClassSession extends GameSession<ClassSnapshot, ClassCommand> {
  send(command: ClassCommand): Promise<GameError | undefined>;
  /** The whole record, with its private keys, for `addFiles` to load. */
  saveAll(): string;
  /** For `createAssignment`: the shown list's hardest words, with the settings of its last assignment. */
  hardestAgain(most?: number): Omit<Assignment, "version" | "id">;
}

interface State {
  book: ClassBook;
  title?: string;
  notes: readonly Note[];
}

type Work = ClassCommand | { type: "open" };
type Changed = { type: "changed" } & Partial<State>;

// The report of a large class takes a moment, and most changes leave it as it is.
const reports = new WeakMap<ClassBook, { title: string; report: ClassReport }>();

function reportOf(book: ClassBook, title = ""): ClassReport {
  if (reports.get(book)?.title !== title)
    reports.set(book, { title, report: classReport(resultsUnder(book, title)) });
  return reports.get(book)!.report;
}

const program: Program<State, Work | Changed, Work, ClassSnapshot> = {
  update(state, message) {
    if (message.type === "watched" || message.type === "closing") return { state };
    if (message.type === "showList") return { state: { ...state, title: message.title, notes: [] } };
    if (message.type !== "changed") return { state, waitFor: message };
    const { book = state.book, notes = [] } = message;
    return { state: { book, notes, title: message.title ?? state.title ?? titlesIn(book)[0] } };
  },
  timers: () => [],
  snapshot({ book, title: wanted = "", notes }, { isBusy, storageProblem }) {
    const titles = titlesIn(book);
    const title = titles.find((each) => keyOf(each) === keyOf(wanted)) ?? titles[0];
    const collecting = book.assignments.flatMap(({ assignment, server, key, isClosed }) =>
      server && key && !isClosed && keyOf(assignment.title) === keyOf(title!)
        ? { assignment, server, key, id: assignment.id }
        : [],
    );
    return { titles, title, report: reportOf(book, title), collecting, notes, busy: isBusy, storageProblem };
  },
};

const savedBook = v.pipe(
  v.string(),
  v.parseJson(),
  v.intersect([v.object({ wordPerilClass: v.literal(1) }), bookFormat.schema]),
);

/** What a paste or a file adds. */
function bookIn(text: string, notes: Note[]): Partial<ClassBook> {
  if (text.includes('"wordPerilClass"')) {
    const { success, output } = v.safeParse(savedBook, text);
    if (!success)
      notes.push(
        note(
          "bad-class",
          "This saved class record is cut off, damaged or from a newer version. Nothing was loaded.",
        ),
      );
    return success ? output : {};
  }
  const before = notes.length;
  const results = readResults(text, (problem) => notes.push(problem));
  if (results.length === 0 && notes.length === before)
    notes.push(note("no-result", "No result was found in that."));
  return { results };
}

const noteIn = (error: unknown): Note => {
  if (error instanceof Error && "note" in error) return error.note as Note;
  throw error;
};

/** Opens the class record in a storage. */
export function openClass(options: ClassOptions = {}): ClassSession {
  const runtime = new Runtime(program, { book: emptyBook, notes: [] }, options);
  const record = new SharedRecord<ClassBook, ClassBook>(
    runtime.sync,
    "homework:class",
    bookFormat,
    mergeBooks,
  );
  const add = (added: Partial<ClassBook>): Promise<ClassBook> =>
    record.change((pending = emptyBook) => mergeBooks(pending, added));
  const serverAt = (address: string): HomeworkServer => {
    if (!options.serverAt)
      throw invalidAction("This class record needs the option serverAt to reach a server.");
    return options.serverAt(address);
  };

  async function addBooks(books: Partial<ClassBook>[], notes: Note[]): Promise<Changed> {
    const known = new Map((await record.catchUp()).results.map(({ id, time }) => [id, time]));
    const given = books.reduce<ClassBook>(mergeBooks, emptyBook);
    const book = await add(given);
    const count = book.results.filter(({ id, time }) => known.get(id) !== time).length;
    const news = given.results.length > 0 ? [note("results-added", "New results: {count}.", { count })] : [];
    const keptIds = new Set(book.results.map(({ id }) => id));
    const removed = given.results.filter(({ id }) => !keptIds.has(id)).length;
    if (removed > 0)
      news.push(
        note("results-removed", "Left out, because you removed that pupil: {count}.", { count: removed }),
      );
    return { type: "changed", book, title: titlesIn(given)[0], notes: [...news, ...notes.slice(0, 10)] };
  }

  async function refresh(): Promise<Changed> {
    const notes: Note[] = [];
    const open = (await record.catchUp()).assignments.filter(
      ({ server, key, isClosed }) => server && key && !isClosed,
    );
    const fetched = await Promise.all(
      open.map(({ assignment, server, key }) =>
        serverAt(server!)
          .fetchResults({ id: assignment.id, key: key! })
          .then(
            (results): Partial<ClassBook> => ({ results }),
            (error: unknown) => {
              if (!notes.some(({ id }) => id === noteIn(error).id)) notes.push(noteIn(error));
              return noteIn(error).id === "homework-gone"
                ? { assignments: [{ assignment, isClosed: true }] }
                : {};
            },
          ),
      ),
    );
    return {
      type: "changed",
      notes,
      book: open.length > 0 ? await add(fetched.reduce<ClassBook>(mergeBooks, emptyBook)) : record.value,
    };
  }

  async function perform(command: Work): Promise<Changed> {
    const notes: Note[] = [];
    const { collecting, report } = runtime.getSnapshot();
    switch (command.type) {
      case "addText":
        return addBooks([bookIn(command.text, notes)], notes);
      case "addFiles": {
        const books = command.files.map((file) => {
          try {
            if ("failure" in file) notes.push(file.failure as Note);
            return "failure" in file
              ? {}
              : bookIn(decode(file.bytes, {}, new Report(), guessEncodings).text, notes);
          } catch (error) {
            return (notes.push(noteIn(error)), {});
          }
        });
        return addBooks(books, notes);
      }
      case "addResults":
        return addBooks(
          [{ results: v.parse(bookFormat.schema, { ...emptyBook, results: command.results }).results }],
          notes,
        );
      case "addAssignment": {
        const { assignment, server, key } = command;
        return addBooks([{ assignments: [{ assignment, server, key }] }], notes);
      }
      case "follow": {
        const { server, id, key } = command;
        const [assignment, results] = await Promise.all([
          serverAt(server).fetchAssignment(id),
          serverAt(server).fetchResults({ id, key }),
        ]);
        return addBooks([{ assignments: [{ assignment, server, key }], results }], notes);
      }
      case "mergePupils":
        return { type: "changed", book: await add({ renamed: [{ from: command.from, to: command.to }] }) };
      case "removePupil": {
        const { results = [] } = report.pupils.find(({ name }) => keyOf(name) === keyOf(command.name)) ?? {};
        return {
          type: "changed",
          book: await add({ removed: results.map(({ id, time }) => ({ id, time })) }),
        };
      }
      case "closeAssignment": {
        const open = collecting.find(({ id }) => id === command.id);
        if (!open) return { type: "changed" };
        const book = await add({ results: await serverAt(open.server).fetchResults(open) });
        // If saving failed, do not delete: the server has the only lasting copy of the results.
        if (record.isBehind) return { type: "changed", book };
        await serverAt(open.server).delete(open);
        return {
          type: "changed",
          book: await add({ assignments: [{ assignment: open.assignment, isClosed: true }] }),
        };
      }
      case "refresh":
        return options.serverAt ? refresh() : { type: "changed", book: await record.catchUp() };
      default:
        return { type: "changed", book: await record.catchUp() };
    }
  }

  runtime.perform = (command) =>
    perform(command).catch((error: unknown) => ({ type: "changed", notes: [noteIn(error)] }));

  return {
    ready: Promise.resolve(runtime.send({ type: "open" })).then(() => undefined),
    getSnapshot: runtime.getSnapshot,
    subscribe: runtime.subscribe,
    send: async (command) => runtime.send(command),
    saveAll: () => `${JSON.stringify({ wordPerilClass: 1, ...runtime.state.book })}\n`,
    hardestAgain(most = 10) {
      const { title = "", report } = runtime.getSnapshot();
      const set = runtime.state.book.assignments
        .map(({ assignment }) => assignment)
        .filter((each) => keyOf(each.title) === keyOf(title));
      // Results lack pictures and alternative answers, so look those up in the original assignments.
      const written = new Map(
        set.flatMap(({ items }) => items.map((item) => [itemKey(writtenItem(item)), item] as const)),
      );
      const items = report.hardest.slice(0, most).map(({ item }) => {
        const { clue = "", answer } = report.items[item]!;
        return written.get(itemKey({ clue, answer })) ?? { clue, text: answer };
      });
      return {
        game: report.pupils[0]?.results[0]?.game ?? "cannon",
        settings: {},
        teaches: true,
        ...set.at(-1),
        title,
        items,
      };
    },
    saved: () => runtime.saved(),
    dispose: () => runtime.dispose(),
  };
}
