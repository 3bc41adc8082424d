import { Task } from "@lit/task";
import type { ReactiveController } from "lit";
import {
  createSession,
  GameError,
  type ListFile,
  type Puzzleset,
  type Session,
  type SessionOptions,
  type SessionSnapshot,
  type SettingsChange,
  type Variant,
  type VariantWishes,
} from "word-peril-core";
import { fetchFile } from "word-peril-core/browser";
import { Inputs } from "../../controllers/inputs";
import { SessionController } from "../../controllers/session";
import type { PerilStrings } from "../../locales/en";
import { emitError } from "../../stage/events";
import { inlineList } from "../../stage/inline-list";
import type { StageElement } from "../../stage/stage-element";
import { namedVariants } from "./named-variants";
import { nameOfVariant, noSuchVariant, type PageSettings, pageSettings } from "./page-settings";
import type { ShowSession } from "./scene";
import { spinTime } from "./tunes";

type Host = StageElement & PageSettings & { src?: string; puzzleset?: Puzzleset };

// Milliseconds before a computer moves, long enough for the audience to follow.
const computerDelay = 1800;
const chooseMove: SessionOptions["chooseMove"] = async (view, options) =>
  (await import("./computer")).chooseMove(view, options);

/** Creates the element's session and keeps it in step with the element's attributes. */
export class OwnSession implements ReactiveController {
  readonly sessions: SessionController<ShowSession>;
  readonly #settings = new Inputs();
  readonly #list;
  #opening: unknown;
  /** The message of the last error that the variant threw. */
  variantFault: string | undefined;

  constructor(
    private readonly host: Host & { audience?: boolean; locked?: boolean },
    private readonly strings: () => PerilStrings,
    changed: (now: SessionSnapshot, before: SessionSnapshot) => void,
  ) {
    this.sessions = new SessionController<ShowSession>(host, {
      inputs: () => (host.audience ? undefined : [host.date, Boolean(host.locked)]),
      // A past day is saved under its own key, so that opening it does not replace today's game.
      tabName: () => (host.date ? `${host.savedAs}:${host.date}` : host.savedAs),
      create: (options, tab) => this.#create({ ...options, storageKey: tab!.key }),
      changed: (now, before) => {
        const message = now.variantProblem;
        // An unknown variant name has already been reported by `pageSettings`.
        if (message && message !== before.variantProblem && typeof host.variant !== "string")
          emitError(host, [{ severity: "error", code: "invalid-setup", message }]);
        changed(now, before);
      },
    });
    this.#list = new Task(host, {
      // Reload when the rules change, since more puzzles may fit the board, and when the language changes,
      // since each language has its own built-in set.
      args: () =>
        [this.sessions.own, host.src, host.puzzleset, host.rules, host.src || host.locale.code] as const,
      task: async ([session, src, puzzleset], { signal }) => {
        const listOf = async (address = src): Promise<ListFile | Puzzleset | undefined> => {
          const file = puzzleset ?? (address ? fetchFile(address, signal) : inlineList(host));
          // Wait for the translation, so that an auto-started game names its computer player in it.
          await host.locale.loaded.then(() => host.updateComplete);
          return file;
        };
        const list = src?.includes("{date}")
          ? (date: string) => listOf(src.replaceAll("{date}", date))
          : listOf();
        if (host.link === undefined) await session?.send({ type: "setDefaultList", list });
      },
    });
    // Added last, so that new settings do not auto-start a game on a list that is about to be replaced.
    host.addController(this);
  }

  /** Waits until all loading is done. It loops because one load, or the page, can start another. */
  async settle(): Promise<void> {
    const awaited = new Inputs();
    const work = (): unknown[] => [
      this.sessions.current?.ready,
      this.#list.taskComplete,
      this.#opening,
      this.host.locale.loaded,
    ];
    while (!(await this.host.updateComplete) || awaited.changedTo(...work())) await Promise.all(work());
  }

  #hasNewSettings(): boolean {
    const { turnSeconds, players, minutes, rules, hostless, rounds, daily, variant, computer } = this.host;
    return this.#settings.changedTo(
      turnSeconds,
      players,
      minutes,
      rules,
      hostless,
      rounds,
      daily,
      variant,
      computer,
      this.strings().computer,
    );
  }

  hostUpdate(): void {
    const { own } = this.sessions;
    if (!this.#hasNewSettings() || !own) return;
    this.variantFault = undefined;
    // The variant that a saved game is waiting for may just have been given.
    if (own.getSnapshot().notice?.code === "other-variant") this.sessions.renew();
    else void own.send({ type: "setDefaultSettings", settings: this.#pageSettings() });
  }

  #pageSettings(): SettingsChange {
    return pageSettings(this.host, this.strings().computer, (problems) => emitError(this.host, problems));
  }

  #create(options: SessionOptions): Session {
    const { host } = this;
    this.#hasNewSettings();
    const session = createSession<never>({
      ...this.#pageSettings(),
      ...options,
      onError: (error) => {
        options.onError?.(error);
        if (error.code !== "variant-failed") return;
        this.variantFault = error.message;
        // Deferred, because the error may be reported during a render.
        queueMicrotask(() => host.requestUpdate());
      },
      locked: host.locked,
      resultsKey: host.savedAs,
      fallbackSet: async () => (await import("word-peril-words/sets")).setsIn(host.locale.code)[0]!(),
      findVariant: (name, wishes) => this.#findVariant(name, wishes),
      spinTime,
      chooseMove,
      computerDelay,
    });
    const handout = host.link ?? host.packed;
    this.#opening =
      handout &&
      host.locale.loaded.then(() =>
        session.send({ type: "openHandout", handout, player: this.strings().player(1) }),
      );
    return session;
  }

  async #findVariant(name: string, wishes: VariantWishes): Promise<Variant | undefined> {
    const { variant } = this.host;
    if (variant && typeof variant !== "string" && nameOfVariant(variant) === name) return variant as Variant;
    const named = namedVariants.get(name);
    if (!named && variant === name) throw new GameError("invalid-setup", noSuchVariant(name));
    return named
      ?.load(wishes)
      .catch(() =>
        Promise.reject(new GameError("invalid-setup", this.strings().cannotLoad)),
      ) as Promise<Variant>;
  }
}
