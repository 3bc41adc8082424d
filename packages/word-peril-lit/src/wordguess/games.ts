import type { ReactiveController } from "lit";
import type { Diagnostic, MaybePromise, ShelfList } from "word-peril-core";
import {
  createSession,
  openChoices,
  type Choices,
  type ChoiceStore,
  type Session,
  type SessionOptions,
  type Setup,
} from "word-peril-core/wordguess";
import { Inputs } from "../controllers/inputs";
import { TabSlotController } from "../controllers/tab-slot";
import { Download } from "../lists/download";
import { emit, emitError, reportStorageErrors } from "../stage/events";
import { indexedDbStorage } from "../stage/indexed-db";
import type { StageElement } from "../stage/stage-element";
import type { Strings } from "./strings";

type Host = StageElement &
  Partial<Record<"minLen" | "maxLen" | "maxGuesses" | "numWords" | "seed", string | number>> & {
    wordList?: string;
    words?: Setup["words"];
    daily?: boolean;
  };

const numberOf = (value: unknown): number | undefined => ((value ?? "") === "" ? undefined : Number(value));
// A list this short lacks most of the words that a player will try.
const shortList = 500;

export function builtInNamed(list: string): "english" | "indonesian" | undefined {
  const name = list || (/^id\b/i.test(navigator.language) ? "indonesian" : "english");
  return /^(english|sgb)$/i.test(name)
    ? "english"
    : /^(indonesian|kbbi)$/i.test(name)
      ? "indonesian"
      : undefined;
}

/** Keeps a session for the page's options and the player's choices, and tells the page what happens in it. */
export class GamesController implements ReactiveController {
  session: Session | undefined;
  failure: Diagnostic | undefined;
  /** The own list's name, and the lengths of the list's words. */
  list: { name?: string; lengths: number[] } = { lengths: [] };
  readonly slot: TabSlotController;
  #store: ChoiceStore | undefined;
  #linked: Partial<Choices> = {};
  #opening: Promise<void> | undefined;
  #open: ((key: string) => Session) | undefined;
  #unsubscribe: (() => void) | undefined;
  #revision = 0;
  readonly #place = new Inputs();
  readonly #inputs = new Inputs();
  readonly #download = new Download();

  constructor(
    private readonly host: Host,
    private readonly strings: () => Strings,
  ) {
    this.slot = new TabSlotController(host, {
      name: () => `wordguess:${host.savedAs}`,
      saved: () => this.session?.saved(),
      hasGame: async (key) => {
        const other = this.#open!(key);
        await other.ready;
        const { phase, wordNumber, guesses } = other.getSnapshot().view;
        return phase !== "over" && wordNumber + guesses.length > 1;
      },
    });
    host.addController(this);
  }

  get defaults(): Choices {
    const { words, wordList, minLen, maxLen, numWords, daily } = this.host;
    return {
      list: words ? "own" : (wordList ?? ""),
      minLength: numberOf(minLen) ?? 0,
      maxLength: numberOf(maxLen) ?? 0,
      numWords: numberOf(numWords) ?? 0,
      daily: Boolean(daily),
      ...this.#linked,
    };
  }

  get choices(): Choices {
    return this.#store?.over(this.defaults) ?? this.defaults;
  }

  choose(change: Partial<Choices>): void {
    void this.#store?.choose(change, this.defaults);
    this.#revision++;
    this.host.requestUpdate();
  }

  async useList(list: string | ShelfList): Promise<void> {
    if (typeof list === "object" || list.startsWith("shelf:"))
      return this.choose(
        await (
          await import("./from-shelf")
        ).choicesForList(this.host, typeof list === "object" ? list : list.slice(6)),
      );
    const { minLength, maxLength, numWords, list: own } = this.defaults;
    const isSameKind = builtInNamed(list) && builtInNamed(this.choices.list);
    // The page's own list has its saved games under the page's name for it.
    this.choose({
      list: builtInNamed(list) && builtInNamed(list) === builtInNamed(own) ? own : list,
      ...(!isSameKind && { minLength, maxLength, numWords }),
    });
  }

  hostUpdate(): void {
    const { key } = this.slot;
    const {
      minLen,
      maxLen,
      maxGuesses,
      numWords,
      wordList,
      seed,
      words,
      daily,
      storage,
      savedAs,
      isConnected,
    } = this.host;
    if (!key || !isConnected) return;
    if (this.#place.changedTo(storage, savedAs)) this.#opening = undefined;
    if (
      this.#inputs.changedTo(
        key,
        storage,
        minLen,
        maxLen,
        maxGuesses,
        numWords,
        wordList,
        seed,
        words,
        daily,
        this.#revision,
      )
    )
      void this.#load(key);
    if (this.session) this.#unsubscribe ??= this.#follow(this.session);
  }

  hostDisconnected(): void {
    this.#unfollow();
    if (this.#download.abort()) this.#inputs.forget();
  }

  #unfollow(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
  }

  async #openChoices(): Promise<void> {
    const { host } = this;
    const { link } = host;
    this.#linked = {};
    this.#store = await openChoices(host.storage ?? indexedDbStorage, host.savedAs);
    if (link === undefined) return;
    this.#linked = await import("./from-shelf")
      .then(({ choicesOfLink }) => choicesOfLink(host, link))
      .catch(() => {
        // The player can still choose another list.
        this.#opening = Promise.resolve();
        throw new Error(this.strings().badLink);
      });
  }

  async #wordsOf(
    list: string,
    signal: AbortSignal,
  ): Promise<{ words: Setup["words"]; name?: string; anyGuess?: boolean }> {
    const builtIn = builtInNamed(list);
    if (list === "own" && this.host.words) return { words: this.host.words };
    if (builtIn === "english") return { words: (await import("word-peril-words/english")).english };
    if (builtIn) return { words: (await import("word-peril-words/indonesian")).indonesian };
    const { shelfWords, fileWords } = await import("./from-shelf");
    const own = await (list.startsWith("shelf:")
      ? shelfWords(this.host, list.slice(6))
      : fileWords(list, signal));
    if (!own) throw new Error(this.strings().noSuchList);
    return { ...own, anyGuess: own.words.answers.length < shortList };
  }

  async #load(key: Promise<string>): Promise<void> {
    const { host } = this;
    const signal = this.#download.begin();
    this.#unfollow();
    this.session = this.failure = undefined;
    try {
      await (this.#opening ??= this.#openChoices());
      const { list, daily, ...numbers } = this.choices;
      const { name, words, anyGuess } = await this.#wordsOf(list, signal);
      if (signal.aborted) return;
      this.list = {
        name,
        lengths: [...new Set(("answers" in words ? words.answers : words).map((word) => word?.length))].sort(
          (a, b) => a - b,
        ),
      };
      const least = numbers.minLength || Math.min(5, numbers.maxLength || 5);
      const most = numbers.maxLength || Math.max(5, least);
      if (least <= most && !this.list.lengths.some((length) => length >= least && length <= most))
        throw new Error(this.strings().noSuchLength(least === most ? `${least}` : `${least}–${most}`));
      // 0 is the default, unless the page has said it.
      const rule = (name: keyof typeof numbers, attribute: unknown): number | undefined =>
        numbers[name] || numberOf(attribute);
      const options = {
        words,
        anyGuess,
        daily,
        minLength: rule("minLength", host.minLen),
        maxLength: rule("maxLength", host.maxLen),
        numWords: rule("numWords", host.numWords),
        maxGuesses: numberOf(host.maxGuesses),
        seed: host.seed ?? undefined,
        storage: host.storage ?? indexedDbStorage,
      };
      // Every tab shares the day's game, so that it is played once.
      const open = (slot: MaybePromise<string>, onError?: SessionOptions["onError"]): Session =>
        createSession({
          ...options,
          storageKey: daily
            ? (builtInNamed(list) ?? list)
            : Promise.resolve(slot).then((name) => `${name}:${list}`),
          onError,
        });
      const session = open(key, reportStorageErrors(host));
      this.#open = open;
      await session.ready;
      if (signal.aborted) return;
      // Saves the word, so that a reload does not change it.
      if (!daily) session.send({ type: "type", text: session.getSnapshot().typed ?? "" });
      this.session = session;
      if (!daily) void this.slot.findLeftBehind();
    } catch (error) {
      if (signal.aborted) return;
      const { message, cause } = error as Error;
      const { id, values } = (cause ?? {}) as Partial<Diagnostic>;
      this.failure = { severity: "error", code: "invalid-setup", message, ...(id && { id, values }) };
      emitError(host, [this.failure]);
    }
    this.#download.finish();
    host.requestUpdate();
  }

  #follow(session: Session): () => void {
    let announced = session.getSnapshot().view;
    return session.subscribe(() => {
      const { view, storageProblem } = session.getSnapshot();
      // Another tab has played the day's word, so this one shows that game.
      if (storageProblem === "record-in-use" && view.day !== undefined) this.#revision++;
      this.host.requestUpdate();
      if (session !== this.session || view === announced) return;
      announced = view;
      emit(this.host, "word-peril-change", view);
      if (view.phase === "over") emit(this.host, "word-peril-end", view);
    });
  }
}
