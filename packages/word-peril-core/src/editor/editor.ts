import { chooseLanguage, detectedIn } from "../lists/choose-language";
import { type Diagnostic, isUnsure, Report } from "../lists/diagnostics";
import type { ListOptions } from "../lists/options";
import { parseList, readList } from "../lists/read-list";
import { titleFromName } from "../lists/title";
import { puzzlesOf } from "../peril/puzzleset/from-shelf";
import { diagnosticsOf, type ListFile } from "../session/list-source";
import { Listeners } from "../session/listeners";
import { draftId } from "../shelf/drafts";
import { createList } from "../shelf/shelf";
import type { ShelfList } from "../shelf/shelf-list";
import { areAlike, SiteShelf } from "../shelf/site-shelf";
import type { MaybePromise } from "../storage/storage";
import { retryDelay } from "../storage/sync";
import { systemTimer } from "../storage/timers";
import { type Note, note } from "../text/note";
import { calendarOf } from "./calendar";
import { CommandQueue } from "./command-queue";
import type { EditorCommand, EditorOptions, EditorSnapshot, ListEditor } from "./contract";
import { alternativesOf, type ImportStep, importStepOf } from "./import-step";
import { csvFileOf, textFileOf } from "./list-files";
import { ListWriter } from "./list-writer";
import { withMovedPins } from "./pins";
import { type GameName, handoutOf, type Preview, previewOf } from "./preview";
import { perilFileOf } from "./puzzles";
import { changeTable, rowAtLine, type RowCommand, type Table, tableOf, textOf, withRows } from "./rows";
import { isExact } from "../lists/exact";

// A longer list is read again only when the typing pauses.
const readAtOnceBelow = 50_000;
const typingPause = 300;

const isRowCommand = (command: EditorCommand): command is RowCommand =>
  ["setRow", "deleteRow", "moveRow", "sortRows", "undo", "redo"].includes(command.type);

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
    news?: Diagnostic[];
    refused?: ListFile;
  } = { list: createList(), isEdited: false };
  let around: Pick<EditorSnapshot, "labels" | "versions"> = { labels: [], versions: [] };
  let { game } = options;
  /**
   * The list as a table, with the text and options that it was read from. While `isUnwritten` is
   * true, the table has edits that the list does not.
   */
  let table: (Table & Pick<ShelfList, "text" | "options" | "show">) | undefined;
  let isUnwritten = false;
  /** The import in progress. `isOwn` means that it rereads the open list and replaces its rows. */
  let importing: { text: string; isOwn: boolean; step: ImportStep } | undefined;
  let reading: (ReturnType<typeof read> & { list: ShelfList; game: GameName }) | undefined;
  let snapshot: EditorSnapshot | undefined;
  let cancelPause: (() => void) | undefined;
  let cancelRetry: (() => void) | undefined;
  let isDisposed = false;
  /**
   * The page's own list, if the editor opened with it. An edit renames it, so that a result from
   * the edited list cannot be mistaken for one from the original.
   */
  let pagesList: ShelfList | undefined;
  const renamed = ({ id, name }: ShelfList): Partial<ShelfList> =>
    id === pagesList?.id && name === pagesList.name ? { name: untitled } : {};

  function publish(): void {
    snapshot = undefined;
    listeners.notify();
  }

  function currentTable(): Table {
    const { text, options, show } = state.list;
    if (table?.text !== text || table.options !== options)
      table = { ...tableOf(text, options), text, options, show };
    return table;
  }

  function read({ text, options: given }: ShelfList): Pick<
    EditorSnapshot,
    "isPlayable" | "detected" | "title" | "problems"
  > & {
    preview: Preview;
  } {
    const problems: Record<number, Note> = {};
    const listen: Report["onWarning"] = (warning, place) =>
      void (place?.line && (problems[rowAtLine(place.line)] ??= warning));
    const rowsText = textOf(currentTable());
    const parsed = parseList(text, given, rowsText === text ? listen : undefined);
    const preview = previewOf(game, parsed, given, board);
    if (rowsText !== text)
      previewOf(game, parseList(rowsText, { language: given.language }, listen), given, board);
    const found = { ...problems };
    const own = game === options.game ? preview : previewOf(options.game, parsed, given, board);
    const { reading } = parsed;
    const detected = reading && detectedIn(reading, chooseLanguage(reading, new Report()));
    return { preview, problems: found, isPlayable: own.rows.length > 0, detected, title: reading?.title };
  }

  function getSnapshot(): EditorSnapshot {
    if (snapshot) return snapshot;
    const { problem, news = [], refused, list, isEdited, justDeleted } = state;
    if (reading?.game !== game || (reading.list !== list && !cancelPause))
      reading = { ...read(list), list, game };
    const {
      preview: { head, rows, leftOut, diagnostics: said },
      ...rest
    } = reading;
    const { rows: entries, past, future } = currentTable();
    const original = shelf.originals.get(list.id);
    const doubt = !list.options.encoding && !list.source && original?.doubt;

    const diagnostics = [
      ...(problem ? [problem] : []),
      ...news,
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
      alternatives: alternativesOf(diagnostics, options.language),
      preview: { head, rows, leftOut, diagnostics },
      rows: entries,
      isTable: isExact(list.text),
      canUndo: past.length > 0,
      canRedo: future.length > 0,
      importing: importing?.step,
      storageProblem: shelf.lists.problem(),
      busy: queue.isBusy,
    });
  }

  async function readShelf(): Promise<void> {
    // Opening the shelf again picks up any drafts that could not be read the first time.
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
    if (isUnwritten) writeRows();
  }

  function pause(): void {
    cancelPause?.();
    cancelPause = setTimer(() => (stopPausing(), publish()), typingPause);
  }

  /** Stores the table as the list's text. The original text is kept as the list's `source`. */
  function writeRows(change?: Partial<ShelfList>): void {
    const { list: old } = state;
    const { language } = old.options;
    const isRaw = old.text && !isExact(old.text);
    const kept = isRaw && {
      source: { text: old.text, options: old.options },
      name: old.name || (readList(old.text, old.options).title ?? ""),
    };
    const list = { ...old, ...kept, text: textOf(table!), options: language ? { language } : {}, ...change };
    Object.assign(list, renamed(list), table!.show && { show: withMovedPins(table!.show, table!.rows) });
    [table, isUnwritten, state] = [
      { ...table!, text: list.text, options: list.options },
      false,
      { list, isEdited: true },
    ];
    if (list.text || old.text) writer.writeRows(list);
  }

  function changeRows(command: RowCommand): void {
    const old = currentTable();
    const changed = changeTable(old, command);
    if (changed === old) return;
    [table, isUnwritten, importing] = [{ ...table!, ...changed }, true, undefined];
    if (command.type === "setRow" && state.list.text.length >= readAtOnceBelow) pause();
    else stopPausing();
  }

  function beginImport(
    text: string,
    given: ListOptions,
    isOwn: boolean,
    addsTo?: ImportStep["addsTo"],
  ): void {
    const original = isOwn ? shelf.originals.get(state.list.id) : undefined;
    const step = importStepOf(text, given, original?.doubt, options.language);
    importing = { text, isOwn, step: { ...step, addsTo, encoding: original && (given.encoding ?? "") } };
  }

  function changeImport(change: ListOptions): void {
    if (!importing) return;
    const { text, isOwn, step } = importing;
    const bytes = "encoding" in change && isOwn && shelf.originals.get(state.list.id)?.bytes;
    const decoded = bytes ? parseList(bytes, { encoding: change.encoding }).text : undefined;
    beginImport(decoded ?? text, { ...step.options, plan: undefined, ...change }, isOwn, step.addsTo);
  }

  async function finishImport(isAdded?: boolean): Promise<void> {
    if (!importing?.step.count) return;
    const {
      text,
      isOwn,
      step: { options: given, addsTo },
    } = importing;
    const [imported, { title = "", plan }] = [tableOf(text, given), readList(text, given)];
    const [target, interim] = [(isAdded ?? addsTo?.isUsual) ? addsTo?.id : undefined, state.list];
    if (!target && !isOwn && interim.text) show(createList());
    else if (target && target !== interim.id) await open(target);
    const old = currentTable();
    const language = target && old.rows.length > 0 ? old.language : imported.language;
    table = {
      ...table!,
      ...withRows(old, target ? [...old.rows, ...imported.rows] : imported.rows),
      language,
    };
    importing = undefined;
    writer.begin();
    const chosen = given.language ?? (isOwn ? undefined : state.list.options.language);
    writeRows(
      target
        ? {}
        : {
            name: state.list.name || title,
            options: chosen ? { language: chosen } : {},
            source: { text, options: { ...given, plan } },
          },
    );
    await writer.done;
    // The file was also shelved as a list of its own. Delete that copy, which can be restored.
    if (target && target !== interim.id) await shelf.lists.delete(interim.id);
  }

  function show(list: ShelfList, isEdited = false): void {
    [state, importing] = [{ list, isEdited, planned: list.text }, undefined];
    table = undefined;
    writer.begin();
  }

  function edit(change: Partial<ShelfList>): void {
    const old = state.list;
    const list = { ...old, ...change };
    if (list.text !== old.text) Object.assign(list, renamed(list));
    // Keep the plan when rows are edited, but drop it when the text is a different list.
    const isNewList =
      !change.options &&
      change.text !== old.text &&
      !areAlike(
        (list.options.plan && state.planned ? state.planned : old.text).slice(0, 5000),
        list.text.slice(0, 5000),
      );
    const isReplaced =
      isNewList && (list.options.plan || (old.text.includes("\n") && list.text.includes("\n")));
    if (isReplaced) list.options = { language: list.options.language };
    state = { list, isEdited: true, planned: change.options ? list.text : state.planned };
    if (list.text || list.name || old.text || old.name) writer.write(old, list);
  }

  /**
   * Opens a list, by default the newest. Drafts are shelved in no particular order, so if the
   * newest is a draft, this game's own draft is preferred.
   */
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
      if (list) {
        const before = state.list;
        show((await shelf.lists.open(list.id)) ?? list, true);
        const addsTo = before.text && before.id !== list.id ? { id: before.id, isUsual: false } : undefined;
        const isPlain =
          ["exact", "peril"].includes(parsed.reading?.format ?? "") &&
          !isUnsure(readList(list.text, list.options).diagnostics);
        return isPlain ? undefined : beginImport(list.text, list.options, true, addsTo);
      }
      const [problem] = previewOf(options.game, parsed, {}, board).diagnostics;
      state = { ...state, problem, refused: problem?.id === "binary-file" ? file : undefined };
    } catch (error) {
      state = { ...state, problem: diagnosticsOf(error)[0] };
    }
  }

  /** Adds the files, and reports how many lists were added and which files failed. */
  async function addFiles(files: ListFile[]): Promise<void> {
    const [had, failed] = [around.labels.length, [] as Diagnostic[]];
    for (const file of files) {
      state = { ...state, problem: undefined };
      await addFile(file);
      const { problem } = state;
      if (problem)
        failed.push(
          files.length > 1
            ? { ...problem, file: file.name, message: `(${file.name}) ${problem.message}` }
            : problem,
        );
    }
    const count = (await shelf.lists.labels()).length - had;
    const came =
      count > 1 || (count > 0 && failed.length > 0)
        ? [
            {
              severity: "warning",
              ...note("lists-added", "Lists added to the shelf: {count}.", { count }),
            } as const,
          ]
        : [];
    state = { ...state, problem: undefined, news: [...failed, ...came] };
  }

  /**
   * Saves the list's plan. The user has seen how it is read, so later guesses must not change it.
   */
  function keepPlan(): void {
    const { list } = state;
    if (isExact(list.text)) return;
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
        show(createList({ text: list.text, options: list.options, ...(list.show && { show: list.show }) }));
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
        return addFiles(await command.files);
      case "finishImport":
        return finishImport(command.isAdded);
      case "edit":
        if (refused) return addFile(refused, command.options!.encoding);
        if (shelf.originals.has(list.id)) decodeAs(command.options!.encoding);
    }
  }

  function run(command: EditorCommand): MaybePromise<void> {
    if (isRowCommand(command)) return changeRows(command);
    stopPausing();
    if (command.type === "previewFor") return void ({ game } = command);
    if (command.type === "cancelImport") return void (importing = undefined);
    if (command.type === "changeImport") return changeImport(command.options);
    if (command.type === "startImport") {
      const { id, text, source = state.list } = state.list;
      return command.text === undefined
        ? beginImport(source.text, source.options, true)
        : beginImport(command.text, {}, false, text ? { id, isUsual: true } : undefined);
    }
    if (command.type === "edit" && command.name === undefined) importing = undefined;
    if (command.type !== "edit" || (command.options && "encoding" in command.options))
      return useShelf(command).then(readShelf);
    const { list } = state;
    const { text = list.text, name = list.name, options } = command;
    edit({ text, name, ...(options && { options: { ...list.options, plan: undefined, ...options } }) });
    if (!options && text.length >= readAtOnceBelow) pause();
  }

  async function send(command: EditorCommand): Promise<undefined> {
    const outcome = queue.add(() => run(command));
    publish();
    await outcome;
  }

  async function saved(): Promise<void> {
    await queue.done;
    if (isUnwritten) stopPausing();
    await writer.done;
    if (hasFailed()) await retry();
  }

  if (typeof start !== "object") await open(start && (await shelf.lists.toPlay(start))?.id);
  else if ("bytes" in start) {
    const { text, title = titleFromName(start.name) } = readList(start.bytes, { name: start.name });
    show((pagesList = createList({ name: title, text: text ?? "" })));
  }
  await readShelf();
  if (typeof start === "string" && isUnsure(getSnapshot().preview.diagnostics))
    await send({ type: "startImport" });

  /** The list, including any typing that is still waiting for a pause. */
  const latest = (): ShelfList => (stopPausing(), state.list);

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
    listFile: (format) => (format === "csv" ? csvFileOf : textFileOf)(latest()),
    shelfFile: () =>
      saved()
        .then(shelf.lists.saveAll)
        .catch((error: unknown) => {
          state = { ...state, problem: diagnosticsOf(error)[0] };
          publish();
          throw error;
        }),
    handout: (settings, to = options.game) =>
      handoutOf(
        to,
        {
          ...latest(),
          settings: to === "peril" && state.list.show ? { ...settings, show: state.list.show } : settings,
        },
        board,
      ),
    calendar(perDay) {
      const { text, options: given } = latest();
      return calendarOf(
        previewOf(options.game, parseList(text, given), given, board).answers ?? [],
        now(),
        perDay,
      );
    },
    perilFile() {
      const loaded = puzzlesOf(latest(), untitled, board);
      return loaded.ok ? perilFileOf(state.list, loaded) : loaded.diagnostics[0]!;
    },
  };
}
