import { Task } from "@lit/task";
import type { CSSResultGroup, PropertyDeclarations, TemplateResult } from "lit";
import type { GameSession } from "word-peril-core";
import { fetchFile } from "word-peril-core/browser";
import {
  createSessionWithLists,
  eventsBetween,
  type EventSummary,
  type GameView,
  letterOf,
  type ListSession,
  type ListSessionCommand,
  type ListSessionOptions,
  type ListSessionSnapshot,
  ruleLimits,
  type Session,
  type SessionCommand,
  type SessionSnapshot,
  type Setup,
} from "word-peril-core/wordguess";
import { DialogController } from "../../controllers/dialogs";
import { EditorController } from "../../controllers/editor";
import { ignore, type KeyEffect, KeysController } from "../../controllers/keys";
import { SessionController } from "../../controllers/session";
import { listStrings } from "../../locales/en-lists";
import { sharedStrings, type WordguessStrings, wordguessStrings } from "../../locales/en";
import { focusHint } from "../../stage/controls";
import { pastDaysStyles } from "../../stage/past-days";
import { emitGameEvents, type GameEvents } from "../../stage/events";
import { fieldStyles } from "../../stage/fields";
import { inlineList } from "../../stage/inline-list";
import { chordOf, typedCharacter } from "../../stage/key-events";
import { copyText } from "../../stage/output";
import { withOwnStrings } from "../../locales/own-strings";
import { StageElement } from "../../stage/stage-element";
import { basics, stageStyles } from "../../stage/theme";
import { totalsStyles } from "../../stage/totals";
import { wordguessDialog } from "./dialogs";
import type { DialogName, Scene } from "./scene";
import { loadingScreen, playScreen } from "./screen";
import { styles } from "./styles";

type Shown = GameSession<Partial<ListSessionSnapshot>, ListSessionCommand> &
  Partial<Pick<Session, "readStatistics">>;

const numberOf = (value: unknown): number | undefined => ((value ?? "") === "" ? undefined : Number(value));

/**
 * Guess a word from its first letter. Changing an option starts another game, and keeps the one before for when it is changed back.
 *
 * @tag word-peril-wordguess
 * @fires {CustomEvent<GameView>} word-peril-start - The game's first guess was made. The detail is the view.
 * @fires {CustomEvent<{ events: EventSummary[] }>} word-peril-move - A move was made. The detail has its `events`.
 * @fires {CustomEvent<GameView>} word-peril-change - The game has changed. The detail is the view.
 * @fires {CustomEvent<GameView>} word-peril-end - The game has ended. The detail is the view.
 * @csspart board - The rows of guesses.
 * @csspart tile - Every tile. Each is also an `exact-tile`, `misplaced-tile`, `absent-tile`, `typed-tile`, `open-tile` or `empty-tile`.
 * @csspart keyboard - The on-screen keyboard.
 * @csspart key - One of its letters.
 * @csspart score - The score.
 * @csspart title - The list's name.
 * @csspart words - The words of a game that has ended.
 * @csspart streak - The days solved in a row.
 * @csspart chart - The chart of tries.
 */
export class WordPerilWordguess extends StageElement<GameEvents<GameView, EventSummary>> {
  static override styles: CSSResultGroup = [
    basics,
    stageStyles,
    fieldStyles,
    totalsStyles,
    pastDaysStyles,
    styles,
  ];
  static override properties: PropertyDeclarations = {
    minLen: { attribute: "min-len" },
    maxLen: { attribute: "max-len" },
    maxGuesses: { attribute: "max-guesses" },
    numWords: { attribute: "num-words" },
    wordList: { attribute: "word-list" },
    seed: {},
    daily: { type: Boolean },
    date: {},
    hard: { type: Boolean },
    locked: { type: Boolean },
    noFirstLetter: { type: Boolean, attribute: "no-first-letter" },
    words: { attribute: false },
    strings: { attribute: false },
    session: { attribute: false, noAccessor: true },
  };

  /** The shortest word. The default is 5. */
  declare minLen?: string | number;
  /** The longest word. The default is 5. */
  declare maxLen?: string | number;
  /** Tries for each word. The default is its length. */
  declare maxGuesses?: string | number;
  /** Words in a game. The default is 10. */
  declare numWords?: string | number;
  /** `english`, `indonesian`, or the address of a word file, in which `{date}` stands for the day. The default is a list inside the tag, or else follows the browser's language. */
  declare wordList?: string;
  /** The same seed gives the same words. */
  declare seed?: string | number;
  /** Opens on the word of the day. */
  declare daily?: boolean;
  /** With `daily`, opens this past day, written as 2027-01-31. */
  declare date?: string;
  /** Opens in hard mode: a guess must keep and use the letters found so far. */
  declare hard?: boolean;
  /** The player cannot choose another list or other rules. */
  declare locked?: boolean;
  /** Plays with no letter given. */
  declare noFirstLetter?: boolean;
  /** Your own words. They win over `word-list`. */
  declare words?: Setup["words"];
  /** Replaces any of the interface's text. */
  declare strings?: Partial<WordguessStrings>;

  readonly #sessions = new SessionController<Shown>(this, {
    inputs: () => [
      this.minLen,
      this.maxLen,
      this.maxGuesses,
      this.numWords,
      this.wordList,
      this.seed,
      this.words,
      this.daily,
      this.date,
      this.hard,
      this.locked,
      this.noFirstLetter,
    ],
    tabName: () => `wordguess:${this.savedAs}`,
    create: (options, tab) => this.#create({ ...options, gameKey: tab!.key }),
    changed: (now, before) => {
      const hasChanged = before.view && JSON.stringify(now.view) !== JSON.stringify(before.view);
      emitGameEvents(this, eventsBetween(before, now), hasChanged && now.view);
    },
  });
  readonly #dialogs = new DialogController<DialogName>(this);
  readonly #statistics = new Task(this, {
    args: () => [this.#dialogs.name],
    task: ([name]) => (name === "statistics" ? this.#sessions.current?.readStatistics?.() : undefined),
  });
  readonly #editor = new EditorController(this, () => ({
    game: "wordguess",
    settings: (listId) => {
      const { choices, listStatus } = this.#snapshot;
      // Choices made for another list, such as word lengths, may match none of this list's words.
      return listStatus?.id === listId ? { ...choices, list: undefined } : {};
    },
    daily: {
      perDay: 1,
      attributes: {
        daily: true,
        locked: true,
        "min-len": 1,
        "max-len": ruleLimits.maxLength,
        "max-guesses": this.maxGuesses,
        hard: this.#snapshot.choices?.hard,
        "no-first-letter": this.noFirstLetter,
      },
    },
    send: (command) => this.#send(command),
  }));
  /** Whether copying the day's grid worked. Undefined until it is tried. */
  #isCopied: boolean | undefined;

  constructor() {
    super();
    new KeysController(this, {
      chords: ["Enter"],
      isWaiting: () =>
        this.#editor.isBusy || Boolean(this.#snapshot.listStatus?.isLoading && !this.#dialogs.place),
      // A double Enter is ignored so that it cannot skip a missed word's answer. After a solve it is allowed.
      mayRepeat: (chord) =>
        !["Enter", "Escape"].includes(chord) ||
        (this.view?.phase === "between" && this.view.result?.solved === true),
      effectOf: (event, focus) => this.#keyEffect(event, focus),
    });
  }

  /** The session that the element shows, once its words have loaded. Set it, and the element makes none. */
  get session(): Session | undefined {
    return this.view && (this.#sessions.current as Session);
  }

  set session(session: GameSession<SessionSnapshot, SessionCommand> | ListSession | undefined) {
    this.#sessions.current = session as Shown | undefined;
  }

  /** `viewGame` of the running game, once its words have loaded. */
  get view(): GameView | undefined {
    return this.#snapshot.view;
  }

  get #snapshot(): Partial<ListSessionSnapshot> {
    return this.#sessions.snapshot ?? {};
  }

  #create(options: Partial<ListSessionOptions>): ListSession {
    const { words, link = this.packed } = this;
    const inline = this.wordList ? undefined : inlineList(this);
    // A list's name tells its daily games from those of the site's other lists.
    const inlineName = `inline:${this.ownKey}`;
    const session = createSessionWithLists({
      ...options,
      storageKey: this.savedAs,
      locked: Boolean(this.locked),
      locale: navigator.language,
      seed: this.seed ?? undefined,
      maxGuesses: numberOf(this.maxGuesses),
      firstLetter: !this.noFirstLetter,
      date: this.date || undefined,
      defaults: {
        list: words ? "own" : inline ? inlineName : (this.wordList ?? ""),
        minLength: numberOf(this.minLen),
        maxLength: numberOf(this.maxLen),
        numWords: numberOf(this.numWords),
        daily: Boolean(this.daily),
        hard: Boolean(this.hard),
      },
      async findList(name, { date, ...lengths }) {
        if (name === "english" || name === "indonesian")
          return (await import("word-peril-words/by-length")).wordsByLength(name, lengths);
        if (name === inlineName && inline) return inline;
        return name === "own" && words ? words : fetchFile(name.replaceAll("{date}", date));
      },
    });
    if (link !== undefined) session.send({ type: "openHandout", handout: link });
    return session;
  }

  #send(command: ListSessionCommand): void {
    void this.#sessions.current?.send(command);
  }

  #keyEffect(event: KeyboardEvent, focus: Element | null): KeyEffect {
    const chord = chordOf(event);
    if (this.#editor.place) return this.#editor.keyEffect(chord);
    if (this.#dialogs.place) return this.#dialogs.keyEffect(chord, focus);
    const character = typedCharacter(event);
    if (character && this.view && letterOf(character, this.view)) return () => this.#press(character);
    if (chord === "Backspace" || (chord === "Enter" && !(focus instanceof HTMLButtonElement)))
      return () => this.#press(chord);
    // These open Firefox's quick find.
    return character === "'" || character === "/" ? ignore : undefined;
  }

  #press(key: string): void {
    this.#send({ type: "pressKey", key });
    // After a click, Enter must submit the word and not press that button again.
    this.focus({ preventScroll: true });
  }

  async #copy(text: string): Promise<void> {
    this.#isCopied = await copyText(text);
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { locale } = this;
    const usual = {
      myList: listStrings.myList,
      ...locale.of("lists"),
      ...sharedStrings,
      ...wordguessStrings,
      ...locale.of("wordguess"),
    };
    const strings = withOwnStrings(usual, this.strings);
    const snapshot = this.#snapshot;
    const cover = this.#editor.place ?? this.#dialogs.place;
    const scene: Scene = {
      snapshot,
      strings,
      language: locale.code,
      dialogs: this.#dialogs,
      isCovered: cover !== undefined,
      isCopied: this.#isCopied,
      hasStatistics: this.#sessions.current?.readStatistics !== undefined,
      notice: this.#editor.hasFailed
        ? strings.cannotLoad
        : snapshot.storageProblem && strings.storageProblem(snapshot.storageProblem),
      openLeftBehind: snapshot.choices?.daily ? undefined : this.#sessions.openLeftBehind,
      press: (key) => this.#press(key),
      send: (command) => this.#send(command),
      copy: (text) => void this.#copy(text),
      edit: () => {
        this.#dialogs.close();
        this.#editor.open(snapshot.listStatus?.id);
      },
    };
    return this.renderStage(strings.name, cover ?? snapshot.view?.phase ?? "loading", [
      snapshot.view ? [playScreen(snapshot.view, scene), focusHint(strings)] : loadingScreen(scene),
      this.#dialogs.render(strings, (name, close) =>
        wordguessDialog(name, close, scene, this.#statistics.value),
      ),
      this.#editor.render(),
    ]);
  }
}
