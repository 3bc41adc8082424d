import type { ReactiveController } from "lit";
import type { Diagnostic, ShelfList } from "word-peril-core";
import { createSession, type Choices, type Level, type Session } from "word-peril-core/cannon";
import { Inputs } from "../controllers/inputs";
import { Download } from "../lists/download";
import { emitError, reportStorageErrors } from "../stage/events";
import { indexedDbStorage } from "../stage/indexed-db";
import type { StageElement } from "../stage/stage-element";
import { isTouchScreen } from "../stage/strings";
import { modes } from "./menus";
import type { Opened } from "./own-list";
import type { Strings } from "./strings";

type Host = StageElement & { mode?: string; level?: string | number; src?: string; aimAssist?: boolean };

export interface ShowUser {
  strings(): Strings;
  fail(message: string): void;
  /** The session is about to be replaced. */
  stop(): void;
  play(): void;
}

/** Keeps a session for a storage and a key, and gives it the page's choices and the own list. */
export class ShowController implements ReactiveController {
  session: Session = createSession();
  own: Opened = { diagnostics: [] };
  #loading: Promise<void> | undefined;
  #unsubscribe: (() => void) | undefined;
  readonly #download = new Download();
  readonly #inputs = { place: new Inputs(), defaults: new Inputs(), list: new Inputs(), shown: new Inputs() };

  constructor(
    private readonly host: Host,
    private readonly user: ShowUser,
  ) {
    host.addController(this);
  }

  /** Settles when the choices and the own list are as loaded as they will get. */
  async ready(): Promise<void> {
    await this.session.ready;
    this.#loadList();
    await this.#loading;
  }

  hostUpdate(): void {
    const { host } = this;
    if (!host.isConnected) return;
    if (this.#inputs.place.changedTo(host.storage, host.savedAs)) {
      this.user.stop();
      this.hostDisconnected();
      this.session = createSession({
        storage: host.storage ?? indexedDbStorage,
        storageKey: host.savedAs,
        onError: reportStorageErrors(host),
      });
      if (host.link !== undefined) void this.#openLink(host.link);
    }
    const { session } = this;
    if (this.#inputs.defaults.changedTo(session, host.mode, host.level, host.src, host.aimAssist))
      session.send({ type: "setDefaults", choices: this.#defaults() });
    this.#unsubscribe ??= session.subscribe(() => {
      // The view changes with every frame, and the round draws that.
      const { choices, list, highScore, storageProblem } = session.getSnapshot();
      if (this.#inputs.shown.changedTo(JSON.stringify([choices, list]), highScore, storageProblem))
        host.requestUpdate();
    });
    void session.ready.then(() => host.isConnected && this.#loadList());
  }

  hostDisconnected(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
    if (this.#download.abort()) this.#inputs.list.forget();
  }

  useList(list: ShelfList): Promise<void> {
    return this.#use(
      { mode: "own", listId: list.id },
      import("./own-list").then(({ openShelfList }) => openShelfList(list)),
    );
  }

  #use(choices: Partial<Choices>, opening: Promise<Opened>): Promise<void> {
    this.#inputs.list.changedTo(this.session, choices.listId);
    this.session.send({ type: "choose", choices });
    return this.#load(() => opening);
  }

  #defaults(): Partial<Choices> {
    const { mode, level, src, aimAssist } = this.host;
    const checked = (name: string, value: unknown, allowed: readonly string[]): string | undefined => {
      if ((value ?? "") === "") return undefined;
      if (allowed.includes(String(value))) return String(value);
      return void this.user.fail(`${name} must be one of ${allowed.join(", ")}, not "${String(value)}".`);
    };
    return {
      mode: (checked("mode", mode, modes) as Choices["mode"]) ?? (src ? "own" : "words"),
      level: Number(checked("level", level, ["1", "2", "3"]) ?? 1) as Level,
      aimAssist: aimAssist || isTouchScreen(),
      listId: src ?? "",
    };
  }

  #loadList(): void {
    const { mode, listId } = this.session.getSnapshot().choices;
    if (mode !== "own" || !this.#inputs.list.changedTo(this.session, listId)) return;
    void this.#load(async (signal) =>
      (await import("./own-list")).openOwnList(this.host, listId, this.host.src || undefined, signal),
    );
  }

  #load(open: (signal: AbortSignal) => Promise<Opened>): Promise<void> {
    const signal = this.#download.begin();
    const failed: Diagnostic = {
      severity: "error",
      code: "fetch-failed",
      message: this.user.strings().cannotLoad,
    };
    return (this.#loading = open(signal)
      .catch((): Opened => ({ diagnostics: [failed] }))
      .then((own) => {
        if (signal.aborted) return;
        this.#download.finish();
        this.own = own;
        this.session.send({ type: "setList", list: own.list });
        if (own.diagnostics[0]?.severity === "error") emitError(this.host, own.diagnostics);
        this.host.requestUpdate();
      }));
  }

  async #openLink(link: string): Promise<void> {
    const { session } = this;
    const opened = await import("./own-list")
      .then(({ openLink }) => openLink(this.host, link))
      .catch(() => undefined);
    if (session !== this.session) return;
    if (!opened) return this.user.fail(this.user.strings().badLink);
    await this.#use(opened.choices, Promise.resolve(opened));
    if (opened.list) this.user.play();
  }
}
