import type { ReactiveController } from "lit";
import type { Diagnostic, Puzzleset, Rules, Session, ShelfList } from "word-peril-core";
import { loadPuzzlesetOnDemand } from "word-peril-core/on-demand";
import { Inputs } from "../../controllers/inputs";
import { Download } from "../../lists/download";
import { fetchFile, type Source } from "../../lists/read-bytes";
import { emitError } from "../../stage/events";
import type { StageElement } from "../../stage/stage-element";
import type * as FromShelf from "../from-shelf";
import type { FirstStrings } from "../strings";

interface Reading {
  puzzleset?: Puzzleset;
  diagnostics: Diagnostic[];
}

const fromShelf = (): Promise<typeof FromShelf> => import("../from-shelf");

type Host = StageElement & { src?: string; puzzleset?: Puzzleset; rules?: Partial<Rules> };

/** Brings sets to a session from the page, the built-in set or the host's files, and keeps what was said about them. */
export class PuzzlesController implements ReactiveController {
  diagnostics: Diagnostic[] = [];
  /** Resolves once the page's set has been loaded, or has failed to be. */
  loaded: Promise<void> | undefined;
  #ofDefault: Diagnostic[] = [];
  readonly #inputs = new Inputs();
  readonly #download = new Download();
  /** The list on the shelf that was last loaded or played. */
  listId: Promise<string | undefined> | undefined;
  #reads = 0;

  constructor(
    private readonly host: Host,
    private readonly session: () => Session | undefined,
    private readonly strings: () => FirstStrings,
  ) {
    host.addController(this);
  }

  hostUpdate(): void {
    const { src, puzzleset, rules, isConnected } = this.host;
    // A file is read against the board, so new rules may let more of it in.
    if (!isConnected || !this.#inputs.changedTo(this.session(), src, puzzleset, rules)) return;
    const { link } = this.host;
    if (!this.session()) this.#download.abort();
    else
      this.loaded = link === undefined ? this.#loadDefault(puzzleset, src) : this.#read(this.#openLink(link));
  }

  async #openLink(link: string): Promise<void> {
    const session = this.#session;
    const diagnostics = await fromShelf()
      .then(({ openLink }) => openLink(this.host, link, session, this.strings().player(1)))
      .catch((): Diagnostic[] => [{ severity: "error", code: "bad-link", message: this.strings().badLink }]);
    this.#show(diagnostics);
  }

  useList(list: ShelfList, isToPlay?: boolean): Promise<void> {
    this.listId = Promise.resolve(list.id);
    return this.#read(
      fromShelf().then(({ readShelfList }) => {
        const { puzzleset, diagnostics } = readShelfList(this.host, list, this.#session);
        this.choose(puzzleset, diagnostics);
        if (isToPlay) void this.#session.send({ type: "showScreen", screen: "players" });
      }),
    );
  }

  hostDisconnected(): void {
    if (this.#download.abort()) this.#inputs.forget();
  }

  get #session(): Session {
    return this.session()!;
  }

  /** What the loader said, and then the session. */
  get allDiagnostics(): readonly Diagnostic[] {
    return [...this.diagnostics, ...(this.#session.getSnapshot().set?.diagnostics ?? [])];
  }

  /** A file on this device is being read, which takes only a moment. */
  get isReading(): boolean {
    return this.#reads > 0;
  }

  get isLoading(): boolean {
    return this.isReading || (this.#download.isRunning && !this.#session.getSnapshot().set?.chosen);
  }

  async #loadDefault(puzzleset: Puzzleset | undefined, src: string | undefined): Promise<void> {
    const signal = this.#download.begin();
    let diagnostics: Diagnostic[] = [];
    try {
      if (!puzzleset && src) {
        const [source] = await Promise.all([fetchFile(src, signal), this.#session.ready]);
        if (signal.aborted) return;
        ({ puzzleset, diagnostics } = await this.#load(source));
        if (signal.aborted) return;
      }
      const error = puzzleset && (await this.#session.send({ type: "setDefaultPuzzleset", puzzleset }));
      if (error) diagnostics = [{ severity: "error", code: error.code, message: error.message }];
      else if (puzzleset && puzzleset === this.host.puzzleset) diagnostics = this.#aboutOwnSet();
      const hasFailed = diagnostics[0]?.severity === "error";
      if (hasFailed ? !this.#session.getSnapshot().set : !puzzleset)
        await this.#read(this.#loadBuiltIn(signal));
    } catch (error) {
      diagnostics.push({
        severity: "error",
        code: "fetch-failed",
        message: `The built-in set cannot be loaded: ${String(error)}`,
      });
    }
    if (signal.aborted) return;
    this.#download.finish();
    this.#ofDefault = diagnostics;
    this.#show(
      this.#session.getSnapshot().set?.chosen && diagnostics[0]?.severity !== "error"
        ? this.diagnostics
        : diagnostics,
    );
  }

  useDefault(): void {
    void this.#session.send({ type: "choosePuzzleset" });
    this.diagnostics = this.#ofDefault;
  }

  async openFiles(files: File[]): Promise<void> {
    if (files.length === 0) return;
    this.listId = fromShelf().then(
      ({ shelveFiles }) => shelveFiles(this.host, files),
      () => undefined,
    );
    const reading = import("../open-files").then(({ openFiles }) =>
      openFiles(files, (source) => this.#load(source)),
    );
    const { puzzleset, diagnostics } = await this.#read(reading).catch((): Reading => ({
      diagnostics: [{ severity: "error", code: "fetch-failed", message: this.strings().cannotLoad }],
    }));
    this.choose(puzzleset, diagnostics);
  }

  /** Makes a set the host's choice. With none, the previous set stays and the diagnostics say why. */
  choose(puzzleset: Puzzleset | undefined, diagnostics: Diagnostic[]): void {
    void this.#session.send(
      puzzleset ? { type: "choosePuzzleset", puzzleset } : { type: "showScreen", screen: "setup" },
    );
    this.#show(diagnostics);
  }

  /** The error that `src` would have given for the page's `puzzleset`. */
  #aboutOwnSet(): Diagnostic[] {
    const { set, view } = this.#session.getSnapshot();
    if (!set || set.chosen || view) return [];
    const cause = `None of the set's puzzles can be played. ${set.diagnostics?.[0]?.message ?? ""}`.trim();
    return set.total > 0 ? [] : [{ severity: "error", code: "no-puzzles", message: cause }];
  }

  async #loadBuiltIn(signal: AbortSignal): Promise<void> {
    const { builtInPuzzles } = await import("word-peril-words/puzzles");
    if (!signal.aborted)
      await this.#session.send({ type: "setDefaultPuzzleset", puzzleset: builtInPuzzles, fallback: true });
  }

  #read<T>(work: Promise<T>): Promise<T> {
    this.#reads++;
    this.host.requestUpdate();
    return work.finally(() => {
      this.#reads--;
      this.host.requestUpdate();
    });
  }

  async #load(source: Source): Promise<Reading> {
    if ("failure" in source) return { diagnostics: [source.failure] };
    // The session leaves out what does not fit a variant's narrower rows, so that the set also serves the next game.
    const { rows, columns } = this.#session.getSnapshot().settings.rules.board;
    return loadPuzzlesetOnDemand(source.bytes, { name: source.name, board: { rows, columns } });
  }

  #show(diagnostics: Diagnostic[]): void {
    const isNew = diagnostics !== this.diagnostics;
    this.diagnostics = diagnostics;
    if (isNew && diagnostics[0]?.severity === "error") emitError(this.host, diagnostics);
    this.host.requestUpdate();
  }
}
