import type { ReactiveController } from "lit";
import {
  createSession,
  type GameView,
  type Session,
  type SessionSnapshot,
  type SettingsChange,
  type Variant,
} from "word-peril-core";
import type { WheelData } from "word-peril-core/variants";
import { Inputs } from "../../controllers/inputs";
import type { TabSlotController } from "../../controllers/tab-slot";
import { emit, emitError, reportStorageErrors } from "../../stage/events";
import { indexedDbStorage } from "../../stage/indexed-db";
import type { StageElement } from "../../stage/stage-element";
import { builtInVariants, pageSettings, type PageSettings } from "../page-settings";

type Host = StageElement & PageSettings;

/** Long enough for the room to follow, and for a wheel to stop. */
const computerDelay = ({ data }: GameView): number =>
  ((data as Partial<WheelData> | undefined)?.wedge ?? null) === null ? 1600 : 5400;

/** Keeps a session for a storage and a key, gives it the page's settings, and tells the page what happens in it. */
export class ShowController implements ReactiveController {
  session: Session | undefined;
  readonly #place = new Inputs();
  readonly #settings = new Inputs();
  #unsubscribe: (() => void) | undefined;
  #told: SessionSnapshot | undefined;

  constructor(
    private readonly host: Host,
    private readonly slot: TabSlotController,
  ) {
    host.addController(this);
  }

  hostUpdate(): void {
    const { host } = this;
    if (!host.isConnected) return;
    const storageKey = this.slot.key;
    const hasNewSettings = this.#settings.changedTo(
      host.players,
      host.minutes,
      host.rules,
      host.hostless,
      host.rounds,
      host.daily,
      host.variant,
      host.computer,
      host.strings?.computer,
    );
    // The variant that a saved game is waiting for may just have been given.
    if (hasNewSettings && this.#told?.notice?.code === "other-variant") this.#place.forget();
    const settings = (): SettingsChange => pageSettings(host, (problems) => emitError(host, problems));
    if (this.#place.changedTo(host.storage, storageKey)) {
      this.hostDisconnected();
      const storage = host.storage ?? indexedDbStorage;
      this.session =
        storageKey &&
        createSession<never>({
          ...settings(),
          storage,
          storageKey,
          resultsKey: host.savedAs,
          onError: reportStorageErrors(host),
          findVariant: (name) => this.#findVariant(name),
          chooseMove: async (view, options) => (await import("../computer")).moveFor(view, options),
          computerDelay,
        });
      this.#told = this.session?.getSnapshot();
      void this.session?.ready.then(() => this.slot.findLeftBehind());
    } else if (hasNewSettings) void this.session?.send({ type: "setDefaultSettings", settings: settings() });
    this.#unsubscribe ??= this.session?.subscribe(() => this.#changed(this.session!.getSnapshot()));
  }

  async hasGame(storageKey: string): Promise<boolean> {
    const other = createSession({
      storage: this.host.storage ?? indexedDbStorage,
      storageKey,
      findVariant: (name) => this.#findVariant(name),
    });
    await other.ready;
    return other.getGame() !== undefined;
  }

  async #findVariant(name: string): Promise<Variant | undefined> {
    const { variant } = this.host;
    if (typeof variant === "object" && variant?.name === name) return variant;
    const builtIn = builtInVariants.find((each) => each === name);
    return builtIn && (await import("../variants/variants"))[builtIn]();
  }

  hostDisconnected(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
  }

  #changed(snapshot: SessionSnapshot): void {
    const { view } = snapshot;
    const before = this.#told;
    this.#told = snapshot;
    this.host.requestUpdate();
    if (!view || view === before?.view) return;
    emit(this.host, "word-peril-change", view);
    if (view.phase === "over" && before?.screen !== "loading") emit(this.host, "word-peril-end", view);
  }
}
