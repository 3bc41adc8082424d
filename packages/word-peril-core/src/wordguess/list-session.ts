import { dateOf, dayAt, dayOf } from "../daily/days";
import { flawOfDate, nothingForDay } from "../daily/schedule";
import { errorOf, type GameError, wrongPhase } from "../history/error";
import { Refusal } from "../lists/diagnostics";
import { disposed, type GameSession } from "../session/contract";
import {
  fetchPart,
  isListFile,
  type ListCommand,
  type ListFile,
  ListLoader,
  type ListStatus,
  noSuchList,
} from "../session/list-source";
import { Listeners } from "../session/listeners";
import type { ShelfLabel } from "../shelf/catalogue";
import { fingerprintOf } from "../shelf/shelf-list";
import type { SiteShelf } from "../shelf/site-shelf";
import { createMemoryStorage, type MaybePromise } from "../storage/storage";
import { type Note, note } from "../text/note";
import { isText } from "../type-guards";
import { type Choices, type ChoiceStore, openChoices } from "./choices";
import type * as FromShelf from "./from-shelf";
import type { Setup } from "./game";
import { lengthsOf, type Rules, usualNumWords } from "./rules";
import {
  createSession,
  readStatistics,
  type Session,
  type SessionCommand,
  type SessionOptions,
  type SessionSnapshot,
} from "./session";
import type { Statistics } from "./statistics";
import { dateOfWord, type WordList } from "./word-list";

/** The program's defaults, and where its lists come from. */
export interface ListSessionOptions extends Pick<
  SessionOptions,
  "storage" | "onError" | "now" | "seed" | "maxGuesses" | "firstLetter" | "date" | "setTimer"
> {
  defaults?: Partial<Choices>;
  /** Gives `english`, `indonesian`, or any other list that is not on the shelf. Only words of these lengths are needed, for this date. */
  findList(
    name: string,
    wanted: { minLength: number; maxLength: number; date: string },
  ): MaybePromise<Setup["words"] | ListFile>;
  /** The player's language, which chooses the list when nothing else does. */
  locale?: string;
  /** Names the remembered choices. */
  storageKey?: string;
  /** Names the saved games, one for each set of choices. The default is `storageKey`. */
  gameKey?: MaybePromise<string>;
}

/** A game's commands, and those that choose another game. */
export type ListSessionCommand =
  | SessionCommand
  | ListCommand
  | { type: "choose"; choices: Partial<Choices> }
  /** Goes to the word of a past day, or of today. */
  | { type: "playDay"; date: string };

/** A game's snapshot once its words have loaded, and the choices around it. */
export interface ListSessionSnapshot extends Partial<SessionSnapshot> {
  /** With the game's own defaults filled in. */
  choices: Choices;
  listStatus: ListStatus;
  /** Of a file, or of a list on the shelf. */
  listName?: string;
  /** The lengths that the list's words have. */
  lengths: readonly number[];
  /** The lists that can be chosen by name, and after `refreshList` those on the shelf. */
  lists: readonly string[];
  shelf: readonly ShelfLabel[];
}

/** Wordguess with a choice of lists and rules. Each choice is remembered, and has its own saved game. */
export interface ListSession extends GameSession<ListSessionSnapshot, ListSessionCommand> {
  send(command: ListSessionCommand): GameError | undefined;
  readStatistics(): Promise<Statistics>;
  /** Whether an unfinished game with these choices is stored under another `gameKey`. */
  hasGameUnder(gameKey: string): Promise<boolean>;
}

// A list this short lacks most of the words that a player will try.
const shortList = 500;
const builtIn: Record<string, string> = {
  english: "english",
  sgb: "english",
  indonesian: "indonesian",
  kbbi: "indonesian",
};
const reader = (): Promise<typeof FromShelf> => fetchPart(import("./from-shelf"));
const shelfId = (list: string): string | undefined => /^shelf:(.*)/s.exec(list)?.[1];

/** On a daily site, a word is no answer before its day, even in a game of more words. */
function dueWords(words: Setup["words"], day: number): Setup["words"] {
  if (!("dates" in words)) return words;
  const answers = words.answers.filter((word) => (dateOfWord(word, words) ?? "") <= dateOf(day));
  if (answers.length === 0) throw new Refusal(nothingForDay(day));
  return { ...words, answers, guesses: [...words.guesses, ...words.answers] };
}

function lengthsIn(words: Setup["words"]): readonly number[] {
  const { answers, lengths } = "answers" in words ? words : { answers: words, lengths: undefined };
  return lengths ?? [...new Set(answers.map((word) => word?.length))].sort((a, b) => a - b);
}

/** Starts on the player's last choices. `ready` resolves once their words are loaded, or have failed to be. */
export function createSessionWithLists(options: ListSessionOptions): ListSession {
  const {
    storage = createMemoryStorage(),
    storageKey = "default",
    gameKey = storageKey,
    defaults: given = {},
    locale = "en",
    onError,
    now = Date.now,
  } = options;
  const {
    list: ownList = "",
    minLength = 0,
    maxLength = 0,
    numWords = 0,
    daily = false,
    hard = false,
  } = given;
  const defaults: Choices = { list: ownList, minLength, maxLength, numWords, daily, hard };
  const listeners = new Listeners(follow);
  const loader = new ListLoader(publish);
  const opening = openChoices(storage, storageKey, { onError }).then((opened) => (store = opened));
  let store: ChoiceStore | undefined;
  let game: Session | undefined;
  let openGame: ((key: string) => Session) | undefined;
  let about: Pick<ListSessionSnapshot, "listName" | "lengths" | "shelf"> & { fingerprint?: number } = {
    lengths: [],
    shelf: [],
  };
  let writing: Promise<unknown> = opening;
  let unsubscribe: (() => void) | undefined;
  let snapshot: ListSessionSnapshot | undefined;
  let isDisposed = false;
  let { date } = options;

  const wantedDay = (): number => (chosen().daily && date !== undefined ? dayOf(date) : dayAt(now()));
  const chosen = (): Choices => store?.over(defaults) ?? defaults;
  const builtInNamed = (list: string): string | undefined =>
    list
      ? Object.hasOwn(builtIn, list.toLowerCase())
        ? builtIn[list.toLowerCase()]
        : undefined
      : /^id\b/i.test(locale)
        ? "indonesian"
        : "english";
  const nameOf = (list: string): string => builtInNamed(list) ?? list;
  const openShelf = async (): Promise<SiteShelf> => (await reader()).SiteShelf.open({ storage, storageKey });

  /** 0 stands for the game's own default, unless the program has said it. */
  function rules(): Partial<Rules> {
    const { minLength, maxLength, numWords, hard } = chosen();
    return {
      hard,
      minLength: minLength || given.minLength,
      maxLength: maxLength || given.maxLength,
      numWords: numWords || given.numWords,
    };
  }

  function publish(): void {
    snapshot = undefined;
    listeners.notify();
  }

  function follow(): void {
    unsubscribe?.();
    unsubscribe = listeners.isEmpty
      ? undefined
      : game?.subscribe(() => {
          const { view, storageProblem } = game!.getSnapshot();
          // Another tab has played the day's word, so this one shows that game.
          if (storageProblem === "record-in-use" && view.day !== undefined) load();
          else publish();
        });
  }

  function closeGame(): void {
    writing = Promise.all([writing, game?.dispose()]);
    game = openGame = undefined;
    follow();
  }

  function choose(change: Partial<Choices>): void {
    const { list } = change;
    // Lengths that were chosen for one kind of list may suit none of another's words.
    const isOtherKind = list !== undefined && !(builtInNamed(list) && builtInNamed(chosen().list));
    // The program's own list has its saved games under the program's name for it.
    const named = list !== undefined && nameOf(list) === nameOf(ownList) ? ownList : list;
    const all = { ...(isOtherKind && { minLength, maxLength, numWords }), ...change, list: named };
    writing = Promise.all([writing, store!.choose(all, defaults)]);
  }

  async function findWords(
    list: string,
  ): Promise<Pick<Setup, "words" | "anyGuess"> & { listName?: string; fingerprint?: number }> {
    const own = (words: WordList, listName: string): Awaited<ReturnType<typeof findWords>> => ({
      words,
      listName,
      anyGuess: words.answers.length < shortList,
    });
    const id = shelfId(list);
    if (id === undefined) {
      const [minLength, maxLength] = lengthsOf(rules());
      const found = await fetchPart(
        options.findList(nameOf(list), { minLength, maxLength, date: dateOf(wantedDay()) }),
      );
      if (!isListFile(found)) return { words: found };
      if ("failure" in found) throw new Refusal(found.failure as Note);
      return own((await reader()).wordsIn(found.bytes, { name: found.name }), found.name);
    }
    const { lists } = await openShelf();
    const found = await lists.toPlay(id);
    if (found)
      return {
        ...own((await reader()).wordsIn(found.text, found.options), found.name),
        fingerprint: fingerprintOf(found),
      };
    if (list === ownList || lists.problem()) throw new Refusal(noSuchList());
    choose({ list: ownList });
    return findWords(ownList);
  }

  /** `findChoices` makes any choice that must be looked up first. */
  function load(findChoices?: () => Promise<Partial<Choices> | undefined>): void {
    closeGame();
    void loader.load(async (isStale) => {
      await opening;
      const change = await findChoices?.();
      if (isStale()) return [];
      if (change) choose(change);
      const flaw = chosen().daily && date !== undefined && flawOfDate(date, dayAt(now()));
      if (flaw) throw new Refusal(flaw);
      const [{ words: all, anyGuess, listName, fingerprint }] = await Promise.all([
        findWords(chosen().list),
        writing,
      ]);
      if (isStale()) return [];
      const { list, daily } = chosen();
      const words = daily || defaults.daily ? dueWords(all, wantedDay()) : all;
      const lengths = lengthsIn(words);
      about = { ...about, listName, fingerprint, lengths };
      const [least, most] = lengthsOf(rules());
      const isDated = daily && "dates" in words;
      if (
        !isDated &&
        least <= most &&
        least > 0 &&
        !lengths.some((length) => length >= least && length <= most)
      )
        throw new Refusal(
          note("invalid-setup/length", "The list has no word of {letters} letters.", {
            letters: least === most ? least : `${least}–${most}`,
          }),
        );
      const setup = { ...options, ...rules(), storage, words, anyGuess, daily, date };
      // Every tab shares the day's game, so that it is played once.
      const open = (key: string, onError?: SessionOptions["onError"]): Session =>
        createSession({ ...setup, onError, storageKey: daily ? nameOf(list) : `${key}:${list}` });
      const next = open(await gameKey, onError);
      await next.ready;
      if (isStale()) return next.dispose().then(() => []);
      // Saves the word, so that a reload does not change it.
      if (!daily) next.send({ type: "type", text: next.getSnapshot().typed ?? "" });
      [game, openGame] = [next, daily ? undefined : open];
      follow();
      return [];
    });
    publish();
  }

  async function refresh(): Promise<void> {
    const { lists } = await openShelf();
    const id = shelfId(chosen().list);
    const [labels, list] = await Promise.all([lists.labels(), id && lists.toPlay(id)]);
    about = { ...about, shelf: labels.filter(({ isDeleted }) => !isDeleted) };
    if (id && !isDisposed && !loader.status.isLoading && (list && fingerprintOf(list)) !== about.fingerprint)
      load();
    else publish();
  }

  async function choicesOf(
    command: Exclude<ListCommand, { type: "refreshList" }>,
  ): Promise<Partial<Choices> | undefined> {
    if (command.type === "openHandout" && !isText(command.handout) && chosen().list !== ownList)
      return undefined;
    const [shelf, { choicesFor }] = await Promise.all([openShelf(), reader()]);
    const { list, settings } =
      command.type === "openHandout"
        ? await shelf.addHandout(command.handout)
        : { list: await shelf.lists.toPlay(command.id), settings: {} };
    if (!list) throw new Refusal(noSuchList());
    return command.type === "openHandout" && shelfId(chosen().list) === list.id
      ? undefined
      : choicesFor(list, settings);
  }

  let refreshing: Promise<unknown> | undefined;
  function send(command: ListSessionCommand): GameError | undefined {
    if (isDisposed) return disposed();
    switch (command?.type) {
      case "choose":
        if (command.choices?.daily) date = options.date;
        return errorOf(() => load(store ? void choose(command.choices) : async () => command.choices));
      case "playDay":
        date = String(command.date);
        return void load(async () => ({ daily: true }));
      case "chooseList":
      case "openHandout":
        return void load(() => choicesOf(command));
      case "refreshList":
        // Without the shelf, the other lists can still be chosen.
        return void (refreshing = refresh().catch(() => undefined));
      default: {
        const { view: before, daily } = game?.getSnapshot() ?? {};
        const isNewGame =
          command?.type === "newGame" || (command?.type === "pressKey" && command.key === "Enter");
        if (isNewGame && before?.phase === "over" && daily && daily.date !== dateOf(dayAt(now()))) {
          date = undefined;
          return void load();
        }
        const error = game ? game.send(command) : wrongPhase("The words are not loaded yet.");
        if (before?.phase === "over" && !error && about.fingerprint !== undefined)
          send({ type: "refreshList" });
        snapshot = listeners.isEmpty ? undefined : snapshot;
        return error;
      }
    }
  }

  function getSnapshot(): ListSessionSnapshot {
    const { list, daily, hard } = chosen();
    const [least, most] = lengthsOf(rules());
    return (snapshot ??= {
      ...game?.getSnapshot(),
      choices: {
        list: nameOf(list),
        daily,
        hard,
        minLength: least,
        maxLength: most,
        numWords: rules().numWords ?? usualNumWords,
      },
      listStatus: { ...loader.status, id: shelfId(list) },
      listName: about.listName,
      lengths: about.lengths,
      lists: [...new Set([nameOf(ownList), "english", "indonesian"])],
      shelf: about.shelf,
    });
  }

  load();
  return {
    ready: loader.idle(),
    getSnapshot,
    subscribe: listeners.add,
    send,
    readStatistics: () => game?.readStatistics() ?? readStatistics(storage),
    async hasGameUnder(key) {
      const other = openGame?.(key);
      await other?.dispose();
      const view = other?.getSnapshot().view;
      return view !== undefined && view.phase !== "over" && view.wordNumber + view.guesses.length > 1;
    },
    async saved() {
      await refreshing;
      await loader.idle();
      await Promise.all([writing, game?.saved()]);
    },
    async dispose() {
      isDisposed = true;
      loader.cancel();
      await Promise.all([writing, game?.dispose()]);
    },
  };
}
