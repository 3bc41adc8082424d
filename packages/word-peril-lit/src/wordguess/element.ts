import { html, nothing, type CSSResultGroup, type PropertyDeclarations, type TemplateResult } from "lit";
import type { Diagnostic, MaybePromise } from "word-peril-core";
import {
  createSession,
  type GameView,
  type Session,
  type SessionOptions,
  type Setup,
  type Statistics,
} from "word-peril-core/wordguess";
import { Inputs } from "../controllers/inputs";
import { KeysController, type KeyEffect } from "../controllers/keys";
import { TabSlotController } from "../controllers/tab-slot";
import { Download } from "../lists/download";
import { closeButton, focusHint, panel } from "../stage/controls";
import { emit, emitError, reportStorageErrors, type GameEvents } from "../stage/events";
import { indexedDbStorage } from "../stage/indexed-db";
import { chordOf, typedCharacter } from "../stage/key-events";
import { StageElement } from "../stage/stage-element";
import { theme } from "../stage/theme";
import { totalsStyles } from "../stage/totals";
import { playScreen, statisticsChart } from "./screen";
import { defaultStrings, type WordguessStrings } from "./strings";
import { styles } from "./styles";
import { loadWords } from "./words";

const numberOf = (value: unknown): number | undefined => ((value ?? "") === "" ? undefined : Number(value));

/**
 * Guess a word from its first letter. Changing an option starts another game, and keeps the one before for when it is changed back.
 *
 * @tag word-peril-wordguess
 * @fires {CustomEvent<GameView>} word-peril-change - The game has changed. The detail is the view.
 * @fires {CustomEvent<GameView>} word-peril-end - The game has ended. The detail is the view.
 * @csspart board - The rows of guesses.
 * @csspart tile - Every tile. Each is also an `exact-tile`, `misplaced-tile`, `absent-tile`, `typed-tile`, `open-tile` or `empty-tile`.
 * @csspart keyboard - The on-screen keyboard.
 * @csspart key - One of its letters.
 * @csspart score - The score.
 * @csspart chart - The chart of tries.
 */
export class WordPerilWordguess extends StageElement<GameEvents<GameView>> {
  static override styles: CSSResultGroup = [theme, totalsStyles, styles];
  static override properties: PropertyDeclarations = {
    minLen: { attribute: "min-len" },
    maxLen: { attribute: "max-len" },
    maxGuesses: { attribute: "max-guesses" },
    numWords: { attribute: "num-words" },
    wordList: { attribute: "word-list" },
    seed: {},
    words: { attribute: false },
    strings: { attribute: false },
  };

  /** The shortest word. The default is 5. */
  declare minLen?: string | number;
  /** The longest word. The default is 5. */
  declare maxLen?: string | number;
  /** Tries for each word. The default is its length. */
  declare maxGuesses?: string | number;
  /** Words in a game. The default is 10. */
  declare numWords?: string | number;
  /** `english`, `indonesian`, or the address of a word file. The default follows the browser's language. */
  declare wordList?: string;
  /** The same seed gives the same words. */
  declare seed?: string | number;
  /** Your own words. They win over `word-list`. */
  declare words?: Setup["words"];
  /** Replaces any of the interface's text. */
  declare strings?: Partial<WordguessStrings>;

  #session: Session | undefined;
  readonly #slot = new TabSlotController(this, {
    name: () => `wordguess:${this.savedAs}`,
    saved: () => this.#session?.saved(),
    hasGame: async (key) => {
      const other = this.#open!(key);
      await other.ready;
      const { phase, wordNumber, guesses } = other.getSnapshot().view;
      return phase !== "over" && wordNumber + guesses.length > 1;
    },
  });
  #open: ((key: string) => Session) | undefined;
  #unsubscribe: (() => void) | undefined;
  readonly #inputs = new Inputs();
  readonly #download = new Download();
  #failure: Diagnostic | undefined;
  #typed = "";
  #refusal: string | undefined;
  #statistics: Statistics | undefined;

  constructor() {
    super();
    this.addController({
      hostUpdate: () => this.#loadIfChanged(),
      hostDisconnected: () => {
        this.#unfollow();
        if (this.#download.abort()) this.#inputs.forget();
      },
    });
    new KeysController(this, {
      // After a solve, there is nothing to miss.
      mayRepeat: () => this.view?.phase === "between" && this.view.result?.solved === true,
      effectOf: (event, focus) => this.#keyEffect(event, focus),
    });
  }

  /** The session that the element shows, once its words have loaded. */
  get session(): Session | undefined {
    return this.#session;
  }

  /** `viewGame` of the running game, once its words have loaded. */
  get view(): GameView | undefined {
    return this.#session?.getSnapshot().view;
  }

  #loadIfChanged(): void {
    const { key } = this.#slot;
    const { minLen, maxLen, maxGuesses, numWords, wordList, seed, words, storage } = this;
    if (!key || !this.isConnected) return;
    if (this.#inputs.changedTo(key, storage, minLen, maxLen, maxGuesses, numWords, wordList, seed, words))
      void this.#load(key);
    if (this.#session) this.#unsubscribe ??= this.#follow(this.#session);
  }

  #unfollow(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
  }

  async #load(key: Promise<string>): Promise<void> {
    const signal = this.#download.begin();
    this.#unfollow();
    this.#session = this.#failure = this.#refusal = this.#statistics = undefined;
    this.#typed = "";
    try {
      const list = this.words ? "own" : (this.wordList ?? "");
      const options = {
        words: this.words ?? (await loadWords(this.wordList, signal)),
        minLength: numberOf(this.minLen),
        maxLength: numberOf(this.maxLen),
        maxGuesses: numberOf(this.maxGuesses),
        numWords: numberOf(this.numWords),
        seed: this.seed ?? undefined,
        storage: this.storage ?? indexedDbStorage,
      };
      if (signal.aborted) return;
      const open = (slot: MaybePromise<string>, onError?: SessionOptions["onError"]): Session =>
        createSession({
          ...options,
          storageKey: Promise.resolve(slot).then((name) => `${name}:${list}`),
          onError,
        });
      const session = open(key, reportStorageErrors(this));
      this.#open = open;
      await session.ready;
      if (signal.aborted) return;
      this.#session = session;
      void this.#slot.findLeftBehind();
    } catch (error) {
      if (signal.aborted) return;
      this.#failure = { severity: "error", code: "invalid-setup", message: (error as Error).message };
      emitError(this, [this.#failure]);
    }
    this.#download.finish();
    this.requestUpdate();
  }

  #follow(session: Session): () => void {
    let announced = this.view;
    return session.subscribe(() => {
      const { view } = this;
      this.requestUpdate();
      if (!view || session !== this.#session || view === announced) return;
      announced = view;
      this.#typed = "";
      emit(this, "word-peril-change", view);
      if (view.phase === "over") emit(this, "word-peril-end", view);
    });
  }

  #keyEffect(event: KeyboardEvent, focus: Element | null): KeyEffect {
    const chord = chordOf(event);
    const letter = typedCharacter(event)
      ?.toLowerCase()
      .match(/^[a-z]$/)?.[0];
    if (this.#statistics) return chord === "Escape" ? () => this.#showStatistics(undefined) : undefined;
    const isOurs =
      letter || chord === "Backspace" || (chord === "Enter" && !(focus instanceof HTMLButtonElement));
    return isOurs ? () => this.#press(letter ?? chord) : undefined;
  }

  #press(key: string): void {
    const { session, view } = this;
    if (!session || !view) return;
    this.#refusal = undefined;
    if (view.phase !== "guessing") {
      if (key === "Enter") session.send({ type: view.phase === "over" ? "newGame" : "nextWord" });
    } else if (key === "Enter") this.#refusal = session.send({ type: "guess", word: this.#typed })?.code;
    else
      this.#typed =
        key === "Backspace" ? this.#typed.slice(0, -1) : (this.#typed + key).slice(0, view.length);
    // After a click, Enter must submit the word and not press that button again.
    this.focus({ preventScroll: true });
    this.requestUpdate();
  }

  #showStatistics(statistics: Statistics | undefined): void {
    this.#statistics = statistics;
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const strings = { ...defaultStrings, ...this.strings };
    const session = this.#session;
    if (!session) {
      const message = this.#failure ? strings.diagnostic(this.#failure) : strings.loading;
      return this.renderStage(
        strings.name,
        "loading",
        html`<div class="screen">
          <div class="middle">
            <h2>${strings.name}</h2>
            <p role="status">${message}</p>
          </div>
        </div>`,
      );
    }
    const { view, storageProblem } = session.getSnapshot();
    const statistics = this.#statistics;
    const screen = playScreen({
      view,
      strings,
      typed: this.#typed,
      refusal: this.#refusal,
      notice: storageProblem && strings.storageProblem(storageProblem),
      openLeftBehind: this.#slot.hasLeftBehind ? () => this.#slot.openLeftBehind() : undefined,
      isCovered: statistics !== undefined,
      press: (key) => this.#press(key),
      endGame: () => void session.send({ type: "endGame" }),
      showStatistics: () => void session.readStatistics().then((read) => this.#showStatistics(read)),
    });
    const chart = statistics
      ? panel(strings.statistics, statisticsChart(statistics, strings), [
          closeButton(strings, () => this.#showStatistics(undefined)),
        ])
      : nothing;
    return this.renderStage(
      strings.name,
      statistics ? "statistics" : view.phase,
      html`${screen}${chart}${focusHint(strings)}`,
    );
  }
}
