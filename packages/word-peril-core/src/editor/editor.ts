import type { Board } from "../board/board";
import type { Puzzle } from "../board/playable";
import { chooseLanguage, detectedIn } from "../lists/choose-language";
import type { Diagnostic } from "../lists/diagnostics";
import { Report } from "../lists/diagnostics";
import type { Detected } from "../lists/entries";
import type { ListOptions } from "../lists/options";
import { parseList, readList } from "../lists/read-list";
import { titleFromName } from "../lists/title";
import { puzzlesOf } from "../peril/puzzleset/from-shelf";
import { CommandQueue } from "./command-queue";
import type { GameSession } from "../session/contract";
import { diagnosticsOf, type Handout, type ListFile } from "../session/list-source";
import { Listeners } from "../session/listeners";
import type { ShelfLabel } from "../shelf/catalogue";
import { draftId } from "../shelf/drafts";
import { createList } from "../shelf/shelf";
import type { ListVersion, ShelfList } from "../shelf/shelf-list";
import { areAlike, type ShelfPlace, SiteShelf } from "../shelf/site-shelf";
import type { StorageErrorCode } from "../storage/error";
import { retryDelay } from "../storage/sync";
import type { MaybePromise } from "../storage/storage";
import { type SetTimer, systemTimer } from "../storage/timers";
import { findLanguage } from "../text/languages";
import { type Calendar, calendarOf } from "./calendar";
import { csvFileOf, textFileOf } from "./list-files";
import { ListWriter } from "./list-writer";
import { type GameName, handoutOf, type Preview, previewOf } from "./preview";
import { type PerilFile, perilFileOf, puzzleAt } from "./puzzles";

/** Whose editor it is, and what it opens on. */
export interface EditorOptions extends ShelfPlace {
  game: GameName;
  board?: Board;
  /** A list on the shelf, or a file that is on none yet. The default is the newest list. */
  start?: MaybePromise<string | ListFile | undefined>;
  /** The title of a list that has none. */
  untitled?: string;
  /** The interface's, which is offered first for a list that has its letters. */
  language?: string;
  now?: () => number;
  setTimer?: SetTimer;
}

/** What can be asked of an editor. Commands run in order, and every change is saved at once. */
export type EditorCommand =
  /** An `encoding` among the options reads the list's file again. */
  | { type: "edit"; text?: string; name?: string; options?: ListOptions }
  /** Brings a deleted list back, too. */
  | { type: "openList"; id: string }
  | { type: "newList" }
  | { type: "copyList"; name: string }
  | { type: "deleteList" }
  /** Removes the deleted lists for good. */
  | { type: "eraseDeleted" }
  /** Puts a list that was never edited on the shelf, for a game to play. */
  | { type: "keepList" }
  | { type: "restoreVersion"; index: number }
  | { type: "addFiles"; files: MaybePromise<ListFile[]> }
  | { type: "previewFor"; game: GameName }
  | { type: "moveCursor"; to: number };

/** An editor at one moment. */
export interface EditorSnapshot {
  list: ShelfList;
  labels: readonly ShelfLabel[];
  versions: readonly ListVersion[];
  justDeleted?: ShelfLabel;
  /** The list is one that the user means to play. */
  isEdited: boolean;
  /** The editor's own game can play it. */
  isPlayable: boolean;
  /** The title that the list's own text gives it. */
  title?: string;
  detected?: Detected;
  /** The likely other ways to read a list that is unsure, each for an `edit`. */
  alternatives: readonly ListOptions[];
  /** Present while the list's file can be read in another. */
  encoding?: string;
  /** The game that the preview is for. */
  game: GameName;
  preview: Omit<Preview, "handOut" | "loaded" | "answers">;
  /** Word Peril's puzzle at the cursor. */
  puzzle?: Puzzle;
  storageProblem?: StorageErrorCode;
  /** A command is waiting for storage, and may replace `list`. Take no typing meanwhile: it would go to the next list. */
  busy: boolean;
}

/** The model of a list editor: a list, the shelf around it, and what each game makes of it. A list that it has shown keeps its plan. */
export interface ListEditor extends GameSession<EditorSnapshot, EditorCommand> {
  /** What the editor's game plays of the list, for a link or a packed page. */
  handout(settings: Record<string, unknown>): Handout;
  /** What a daily game of the editor's own would play from today, with so many puzzles a day. */
  calendar(perDay: number): Calendar;
  /** The list as a `.peril` file, or why Word Peril cannot play it. */
  perilFile(): PerilFile | Diagnostic;
  /** The list as a file that reads back the same with no options. */
  listFile(format: "text" | "csv"): string;
  /** Every list, for `addFiles` to load elsewhere. If one cannot be read it rejects, and the preview says why. */
  shelfFile(): Promise<string>;
}

// A longer list is read again only when the typing pauses.
const readAtOnceBelow = 50_000;
const typingPause = 300;

/** Opens an editor on the shelf in a storage. */
export async function openEditor(options: EditorOptions): Promise<ListEditor> {
  const { board, untitled = "My list", setTimer = systemTimer, now = Date.now } = options;
  const [shelf, start] = await Promise.all([SiteShelf.open(options), options.start]);
  const listeners = new Listeners();
  const queue = new CommandQueue(publish);
  const writer = new ListWriter(shelf.lists, readShelf);
  let state: Pick<EditorSnapshot, "list" | "isEdited" | "justDeleted"> & {
    /** The text for which the list's plan was made. */
    planned?: string;
    problem?: Diagnostic;
    refused?: ListFile;
  } = { list: createList(), isEdited: false };
  let around: Pick<EditorSnapshot, "labels" | "versions"> = { labels: [], versions: [] };
  let [game, cursor] = [options.game, 0];
  let reading: (ReturnType<typeof read> & { list: ShelfList; game: GameName }) | undefined;
  let snapshot: EditorSnapshot | undefined;
  let cancelPause: (() => void) | undefined;
  let cancelRetry: (() => void) | undefined;
  let isDisposed = false;

  function publish(): void {
    snapshot = undefined;
    listeners.notify();
  }

  function read({
    text,
    options: given,
  }: ShelfList): Pick<EditorSnapshot, "isPlayable" | "detected" | "title"> & { preview: Preview } {
    const parsed = parseList(text, given);
    const preview = previewOf(game, parsed, given, board);
    const own = game === options.game ? preview : previewOf(options.game, parsed, given, board);
    const { reading } = parsed;
    const detected = reading && detectedIn(reading, chooseLanguage(reading, new Report()));
    return { preview, isPlayable: own.rows.length > 0, detected, title: reading?.title };
  }

  function alternativesOf(diagnostics: readonly Diagnostic[]): ListOptions[] {
    const own = findLanguage(options.language ?? "")?.code;
    const all = diagnostics.flatMap(({ alternatives = [] }) => alternatives);
    const languages = all
      .filter(({ language }) => language)
      .sort((a, b) => Number(b.language === own) - Number(a.language === own));
    return [...all.filter(({ language }) => !language), ...languages.slice(0, 3)];
  }

  function getSnapshot(): EditorSnapshot {
    if (snapshot) return snapshot;
    const { problem, refused, list, isEdited, justDeleted } = state;
    if (reading?.game !== game || (reading.list !== list && !cancelPause))
      reading = { ...read(list), list, game };
    const {
      preview: { loaded, head, rows, leftOut, diagnostics: said },
      ...rest
    } = reading;
    const original = shelf.originals.get(list.id);
    const doubt = !list.options.encoding && original?.doubt;

    const diagnostics = [
      ...(problem ? [problem] : []),
      ...(doubt ? [doubt] : []),
      ...(list.text.trim() ? said : []),
    ];
    return (snapshot = {
      ...rest,
      ...around,
      list,
      isEdited,
      justDeleted,
      encoding: refused || original ? (list.options.encoding ?? "") : undefined,
      alternatives: alternativesOf(diagnostics),
      preview: { head, rows, leftOut, diagnostics },
      puzzle: loaded?.ok ? puzzleAt(loaded, list.text, cursor) : undefined,
      storageProblem: shelf.lists.problem(),
      busy: queue.isBusy,
    });
  }

  async function readShelf(): Promise<void> {
    // Drafts that could not be read at first come now.
    await SiteShelf.open(options);
    const [labels, versions] = await Promise.all([shelf.lists.labels(), shelf.lists.versions(state.list.id)]);
    around = { labels, versions };
    cancelRetry?.();
    if (hasFailed() && !isDisposed) cancelRetry = setTimer(() => void retry(), retryDelay);
    publish();
  }

  const hasFailed = (): boolean => shelf.lists.problem() === "storage-failed";
  const retry = (): Promise<void> => shelf.lists.retry().then(readShelf);

  function stopPausing(): void {
    cancelPause?.();
    snapshot = cancelPause = undefined;
  }

  function show(list: ShelfList, isEdited = false): void {
    state = { list, isEdited, planned: list.text };
    writer.begin();
  }

  function edit(change: Partial<ShelfList>): void {
    const old = state.list;
    const list = { ...old, ...change };
    // A plan outlasts new rows, but not a new list.
    const isNewList =
      !change.options &&
      list.options.plan &&
      !areAlike(state.planned!.slice(0, 5000), list.text.slice(0, 5000));
    if (isNewList) list.options = { ...list.options, plan: undefined };
    state = { list, isEdited: true, planned: change.options ? list.text : state.planned };
    if (list.text || list.name || old.text || old.name) writer.write(old, list);
  }

  /** Drafts came to the shelf in no order, so among them the newest is this game's own. */
  async function open(id?: string): Promise<void> {
    const ids = (await shelf.lists.labels()).flatMap(({ id, isDeleted }) => (isDeleted ? [] : id));
    const own = draftId(options.storageKey);
    const wanted = id ?? (ids[0]?.startsWith(draftId("")) && ids.includes(own) ? own : ids[0]);
    show((wanted && (await shelf.lists.open(wanted))) || createList());
  }

  async function addFile(file: ListFile, encoding?: string): Promise<void> {
    if ("failure" in file) return void (state = { ...state, problem: file.failure });
    try {
      const { list, parsed } = await shelf.addFile(file, encoding);
      if (list) return show((await shelf.lists.open(list.id)) ?? list, true);
      const [problem] = previewOf(options.game, parsed, {}, board).diagnostics;
      state = { ...state, problem, refused: problem?.id === "binary-file" ? file : undefined };
    } catch (error) {
      state = { ...state, problem: diagnosticsOf(error)[0] };
    }
  }

  /** The user has seen the list as it is read, so it is read that way from now on. */
  function keepPlan(): void {
    const { list } = state;
    const isOnShelf = state.isEdited || around.labels.some(({ id }) => id === list.id);
    const { reading } = parseList(list.text, list.options);
    if (!isOnShelf || !reading?.entries.length) return;
    const original = shelf.originals.get(list.id);
    const encoding = list.options.encoding ?? (original && parseList(original.bytes, {}).reading?.encoding);
    const kept = { ...list.options, encoding, plan: reading.plan };
    if (
      !encoding === !list.options.encoding &&
      JSON.stringify(kept.plan) === JSON.stringify(list.options.plan)
    )
      return;
    state = { ...state, list: { ...list, options: kept }, planned: list.text };
    writer.write(list, state.list);
  }

  function decodeAs(encoding: string | undefined): void {
    const { list } = state;
    const text = parseList(shelf.originals.get(list.id)!.bytes, { encoding }).text ?? list.text;
    writer.begin();
    edit({ text, options: { ...list.options, encoding, plan: undefined } });
  }

  async function useShelf(command: EditorCommand): Promise<void> {
    if (["openList", "newList", "copyList", "addFiles"].includes(command.type)) keepPlan();
    await writer.done;
    const { list, refused } = state;
    switch (command.type) {
      case "openList":
        if (around.labels.some(({ id, isDeleted }) => id === command.id && isDeleted))
          await shelf.lists.restore(command.id);
        return open(command.id);
      case "newList":
        return show(createList());
      case "copyList":
        show(createList({ text: list.text, options: list.options }));
        return edit({ name: command.name });
      case "keepList":
        return around.labels.some(({ id }) => id === list.id) ? undefined : edit({});
      case "deleteList": {
        await shelf.lists.delete(list.id);
        const justDeleted = around.labels.find(({ id }) => id === list.id);
        await open();
        return void (state = { ...state, justDeleted });
      }
      case "eraseDeleted":
        for (const { id, isDeleted, time } of around.labels) if (isDeleted) await shelf.lists.erase(id, time);
        return void (state = { ...state, justDeleted: undefined });
      case "restoreVersion": {
        const version = around.versions[command.index];
        writer.begin();
        return version && edit({ text: version.text, options: version.options });
      }
      case "addFiles":
        for (const file of await command.files) await addFile(file);
        return;
      case "edit":
        if (refused) return addFile(refused, command.options!.encoding);
        if (shelf.originals.has(list.id)) decodeAs(command.options!.encoding);
    }
  }

  function run(command: EditorCommand): MaybePromise<void> {
    stopPausing();
    if (command.type === "previewFor") return void ({ game } = command);
    if (command.type !== "edit" || (command.options && "encoding" in command.options))
      return useShelf(command).then(readShelf);
    const { list } = state;
    const { text = list.text, name = list.name, options } = command;
    edit({ text, name, ...(options && { options: { ...list.options, plan: undefined, ...options } }) });
    if (!options && text.length >= readAtOnceBelow)
      cancelPause = setTimer(() => (stopPausing(), publish()), typingPause);
  }

  async function send(command: EditorCommand): Promise<undefined> {
    const outcome =
      command.type === "moveCursor" ? void (cursor = command.to) : queue.add(() => run(command));
    publish();
    await outcome;
  }

  async function saved(): Promise<void> {
    await queue.done;
    await writer.done;
    if (hasFailed()) await retry();
  }

  if (typeof start !== "object") await open(start && (await shelf.lists.toPlay(start))?.id);
  else if ("bytes" in start) {
    const { text, title = titleFromName(start.name) } = readList(start.bytes, { name: start.name });
    show(createList({ name: title, text: text ?? "" }));
  }
  await readShelf();

  return {
    ready: Promise.resolve(),
    getSnapshot,
    subscribe: listeners.add,
    send,
    saved,
    dispose() {
      isDisposed = true;
      cancelRetry?.();
      return queue.done.then(stopPausing).then(keepPlan).then(saved);
    },
    listFile: (format) => (format === "csv" ? csvFileOf : textFileOf)(state.list),
    shelfFile: () =>
      saved()
        .then(shelf.lists.saveAll)
        .catch((error: unknown) => {
          state = { ...state, problem: diagnosticsOf(error)[0] };
          publish();
          throw error;
        }),
    handout: (settings) => handoutOf(options.game, { ...state.list, settings }, board),
    calendar(perDay) {
      const { text, options: given } = state.list;
      return calendarOf(
        previewOf(options.game, parseList(text, given), given, board).answers ?? [],
        now(),
        perDay,
      );
    },
    perilFile() {
      const loaded = puzzlesOf(state.list, untitled, board);
      return loaded.ok ? perilFileOf(state.list, loaded) : loaded.diagnostics[0]!;
    },
  };
}
