import { html, nothing, type CSSResultGroup, type PropertyDeclarations, type TemplateResult } from "lit";
import {
  shareGrid,
  type GameView,
  type Session,
  type Setup,
  type Statistics,
} from "word-peril-core/wordguess";
import { EditorController } from "../controllers/editor";
import { FilesController } from "../controllers/files";
import { KeysController, ignore, type KeyEffect } from "../controllers/keys";
import type { EditorUser } from "../lists/editor/editor";
import { listStrings } from "../lists/strings";
import { button, closeButton, focusHint, panel } from "../stage/controls";
import type { GameEvents } from "../stage/events";
import { fieldStyles } from "../stage/fields";
import { chordOf, typedCharacter } from "../stage/key-events";
import { copyText } from "../stage/output";
import { StageElement } from "../stage/stage-element";
import { theme } from "../stage/theme";
import { totalsStyles } from "../stage/totals";
import { builtInNamed, GamesController } from "./games";
import { settingsForm, statisticsChart } from "./panels";
import { playScreen, type PanelName } from "./screen";
import { defaultStrings, type Strings, type WordguessStrings } from "./strings";
import { styles } from "./styles";
import { letterOf, submit } from "./typing";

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
 * @csspart title - The list's name.
 * @csspart words - The words of a game that has ended.
 * @csspart chart - The chart of tries.
 */
export class WordPerilWordguess extends StageElement<GameEvents<GameView>> {
  static override styles: CSSResultGroup = [theme, fieldStyles, totalsStyles, styles];
  static override properties: PropertyDeclarations = {
    minLen: { attribute: "min-len" },
    maxLen: { attribute: "max-len" },
    maxGuesses: { attribute: "max-guesses" },
    numWords: { attribute: "num-words" },
    wordList: { attribute: "word-list" },
    seed: {},
    daily: { type: Boolean },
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
  /** Opens on the word of the day. */
  declare daily?: boolean;
  /** Your own words. They win over `word-list`. */
  declare words?: Setup["words"];
  /** Replaces any of the interface's text. */
  declare strings?: Partial<WordguessStrings>;

  readonly #games: GamesController = new GamesController(this, () => this.#strings);
  readonly #editor = new EditorController(this);
  readonly #files = new FilesController(
    this,
    () => this.#panel === "editor",
    (files) => void this.#editor.editor!.addFiles(files),
  );
  #panel: PanelName | undefined;
  #wantedPanel: PanelName | undefined;
  #statistics: Statistics | undefined;
  #shelf: [string, string][] = [];
  /** What was last said, and of which view. */
  #said: { view?: GameView; refusal?: string; isCopied?: boolean; notice?: string } = {};

  constructor() {
    super();
    new KeysController(this, {
      // After a solve, there is nothing to miss.
      mayRepeat: () => this.view?.phase === "between" && this.view.result?.solved === true,
      effectOf: (event, focus) => this.#keyEffect(event, focus),
    });
  }

  /** The session that the element shows, once its words have loaded. */
  get session(): Session | undefined {
    return this.#games.session;
  }

  /** `viewGame` of the running game, once its words have loaded. */
  get view(): GameView | undefined {
    return this.session?.getSnapshot().view;
  }

  get #strings(): Strings {
    return { ...defaultStrings, ...this.locale.of("wordguess"), ...this.strings };
  }

  #nameOf(list: string): string {
    const builtIn = builtInNamed(list);
    return builtIn
      ? this.#strings[builtIn]
      : (list === this.#games.choices.list && this.#games.list.name) || this.#strings.ownWords;
  }

  #say(what: { refusal?: string; isCopied?: boolean; notice?: string }): void {
    this.#said = { view: this.view, ...what };
    this.requestUpdate();
  }

  #keyEffect(event: KeyboardEvent, focus: Element | null): KeyEffect {
    const chord = chordOf(event);
    if (this.#panel && chord !== "Escape") return undefined;
    if (this.#panel)
      return () =>
        this.#panel === "editor"
          ? this.#editor.editor!.close(this.#editorUser())
          : void this.#open(undefined);
    const character = typedCharacter(event);
    const letter = character && this.view && letterOf(character, this.view);
    if (letter || chord === "Backspace" || (chord === "Enter" && !(focus instanceof HTMLButtonElement)))
      return () => this.#press(letter || chord);
    // These open Firefox's quick find.
    return character === "'" || character === "/" ? ignore : undefined;
  }

  #press(key: string): void {
    const { session } = this;
    if (!session) return;
    const { view, typed = "" } = session.getSnapshot();
    let refusal: string | undefined;
    if (view.phase !== "guessing") {
      if (key === "Enter") session.send({ type: view.phase === "over" ? "newGame" : "nextWord" });
    } else if (key === "Enter") refusal = submit(session);
    else
      session.send({
        type: "type",
        text: key === "Backspace" ? typed.slice(0, -1) : (typed + key).slice(0, view.length),
      });
    // After a click, Enter must submit the word and not press that button again.
    this.focus({ preventScroll: true });
    this.#say({ refusal });
  }

  async #open(name: PanelName | undefined): Promise<void> {
    const { list } = this.#games.choices;
    this.#wantedPanel = name;
    try {
      if (name === "statistics") this.#statistics = await this.session?.readStatistics();
      if (name === "editor") await this.#editor.open(list.startsWith("shelf:") ? list.slice(6) : undefined);
      // The player may have closed it, or asked for another, while it was on its way.
      if (name !== this.#wantedPanel) return;
      this.#panel = name;
      this.requestUpdate();
      if (name !== "settings") return;
      const { myList } = { ...listStrings, ...this.locale.of("lists"), ...this.strings };
      this.#shelf = await (await import("./from-shelf")).shelfOptions(this, myList);
      this.requestUpdate();
    } catch {
      this.#say({ notice: this.#strings.cannotLoad });
    }
  }

  async #copy(view: GameView): Promise<void> {
    const day = new Date(view.day! * 86_400_000).toISOString().slice(0, 10);
    const tries = `${view.result?.solved ? view.guesses.length : "X"}/${view.maxGuesses}`;
    this.#say({
      isCopied: await copyText(
        `${this.#strings.name} ${day}, ${this.#nameOf(this.#games.choices.list)}: ${tries}\n${shareGrid(view)}`,
      ),
    });
  }

  #editorUser(): EditorUser {
    const { list, minLength, maxLength, numWords } = this.#games.choices;
    return {
      game: "wordguess",
      // Those chosen for another list may suit none of this one's words.
      settings:
        list === `shelf:${this.#editor.editor!.desk.list.id}` ? { minLength, maxLength, numWords } : {},
      pickFiles: () => this.#files.pick(),
      done: (chosen) => {
        void this.#open(undefined);
        if (chosen) void this.#games.useList(chosen);
      },
    };
  }

  #renderPanel(strings: Strings): unknown {
    const games = this.#games;
    const close = closeButton(strings, () => void this.#open(undefined));
    if (this.#panel === "editor")
      return [this.#editor.editor!.render(this.#editorUser()), this.#files.render()];
    if (this.#panel === "statistics")
      return panel(strings.statistics, statisticsChart(this.#statistics!, strings), [close]);
    if (this.#panel === "rules")
      return panel(
        strings.rules,
        strings.rulesText().map((rule) => html`<p class="rule">${rule}</p>`),
        [close],
      );
    if (!this.#panel) return nothing;
    const named = [games.choices.list, games.defaults.list, "english", "indonesian"].map(
      (list): [string, string] => [builtInNamed(list) ?? list, this.#nameOf(list)],
    );
    const form = settingsForm({
      strings,
      choices: games.choices,
      lists: [...named, ...this.#shelf],
      lengths: games.list.lengths,
      choose: (change) => games.choose(change),
      useList: (list) => void games.useList(list),
    });
    return panel(strings.settings, form, [
      { name: "editLists", label: strings.editLists, press: () => void this.#open("editor") },
      close,
    ]);
  }

  #renderScreen(strings: Strings): TemplateResult {
    const { session, failure, slot, choices } = this.#games;
    const isCovered = this.#panel !== undefined;
    if (!session)
      return html`<div class="screen" ?inert=${isCovered}>
        <div class="middle">
          <h2>${strings.name}</h2>
          <p role="status">${failure ? strings.diagnostic(failure) : strings.loading}</p>
          ${failure ? html`<div class="row">${button({ name: "settings", label: strings.settings, press: () => void this.#open("settings") })}</div>` : nothing}
        </div>
      </div>`;
    const { view, typed = "", storageProblem } = session.getSnapshot();
    const { refusal, isCopied, notice } = this.#said.view === view ? this.#said : {};
    return playScreen({
      view,
      strings,
      typed,
      refusal,
      isCopied,
      isCovered,
      listName: this.#nameOf(choices.list),
      notice: notice ?? (storageProblem && strings.storageProblem(storageProblem)),
      openLeftBehind: slot.hasLeftBehind && !choices.daily ? () => slot.openLeftBehind() : undefined,
      press: (key) => this.#press(key),
      send: (command) => void session.send(command),
      open: (name) => void this.#open(name),
      setDaily: (daily) => this.#games.choose({ daily }),
      copy: () => void this.#copy(view),
    });
  }

  protected override render(): TemplateResult {
    const strings = this.#strings;
    const content = html`${this.#renderScreen(strings)}${this.#renderPanel(strings)}${this.view ? focusHint(strings) : nothing}`;
    return this.renderStage(strings.name, this.#panel ?? this.view?.phase ?? "loading", content);
  }
}
