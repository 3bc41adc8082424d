import type { ReactiveController } from "lit";
import type { GameSession, GameStorage, ListStatus, StorageError } from "word-peril-core";
import { claimTab, indexedDbStorage, type Tab } from "word-peril-core/browser";
import { emitError, reportStorageErrors } from "../stage/events";
import type { StageElement } from "../stage/stage-element";
import { Inputs } from "./inputs";

type AnySession = GameSession<{ listStatus?: ListStatus; storageProblem?: string }, never> & {
  hasGameUnder?(key: string): Promise<boolean>;
};
type SnapshotOf<Session extends AnySession> = ReturnType<Session["getSnapshot"]>;

/** How an element makes its session, and hears from it. */
export interface SessionSource<Session extends AnySession> {
  /** The session is recreated when these values, the storage or the key change. Undefined for no session. */
  inputs(): unknown[] | undefined;
  /** The name of the saved game, if each tab should have its own. */
  tabName?(): string;
  create(
    options: { storage: GameStorage; onError(error: StorageError): void },
    tab: Tab | undefined,
  ): Session;
  /** Returns false if the element need not be drawn again. */
  changed(now: SnapshotOf<Session>, before: SnapshotOf<Session>): boolean | void;
}

/**
 * Subscribes to the session that the page gave, or else creates one. A session that it creates is disposed of
 * when the element is removed or the page is left.
 */
export class SessionController<Session extends AnySession> implements ReactiveController {
  own: Session | undefined;
  tab: Tab | undefined;
  #given: Session | undefined;
  #leftBehind: string | undefined;
  #wanted: string | undefined;
  #followed: { session: Session; told: SnapshotOf<Session> } | undefined;
  #unsubscribe: (() => void) | undefined;
  #isAway = false;
  readonly #inputs = new Inputs();

  constructor(
    private readonly host: StageElement,
    private readonly source: SessionSource<Session>,
  ) {
    host.addController(this);
  }

  get current(): Session | undefined {
    if (!this.host.hasUpdated) this.host.renderNow();
    return this.#given ?? this.own;
  }

  set current(session: Session | undefined) {
    if (session !== this.own || !session) this.#given = session ?? undefined;
    this.host.requestUpdate();
  }

  get snapshot(): SnapshotOf<Session> | undefined {
    return this.current?.getSnapshot() as SnapshotOf<Session> | undefined;
  }

  /** Opens the game that a closed tab has left unfinished, if there is one. */
  get openLeftBehind(): (() => void) | undefined {
    return this.#leftBehind === undefined ? undefined : () => this.renew(this.#leftBehind);
  }

  /** Makes the element's own session afresh. */
  renew(tabKey?: string): void {
    this.#wanted = tabKey;
    this.#inputs.forget();
    this.host.requestUpdate();
  }

  hostConnected(): void {
    for (const type of ["pagehide", "pageshow"]) addEventListener(type, this);
  }

  hostUpdate(): void {
    const { host } = this;
    if (!host.isConnected || this.#isAway) return;
    const inputs = this.#given ? undefined : this.source.inputs();
    if (this.#inputs.changedTo(!inputs, host.storage, host.savedAs, ...(inputs ?? []))) {
      this.#close();
      this.own = inputs && this.#create();
    }
    const session = this.current;
    if (session !== this.#followed?.session) {
      this.#unfollow();
      this.#followed = session && { session, told: this.snapshot! };
    }
    this.#unsubscribe ??= session?.subscribe(() => this.#tell());
  }

  hostDisconnected(): void {
    for (const type of ["pagehide", "pageshow"]) removeEventListener(type, this);
    this.#unfollow();
    // Wait a microtask, because an element that is only being moved is reconnected by then.
    queueMicrotask(() => this.host.isConnected || (this.#close(), this.#inputs.forget()));
  }

  /** A page restored from the back/forward cache may be out of date, so it reopens its session. */
  handleEvent({ type, persisted }: PageTransitionEvent): void {
    this.#isAway = type === "pagehide";
    // Release the lock now: a cached page is frozen before its last write completes.
    if (this.#isAway) void this.tab?.release();
    if (this.#isAway) this.#close();
    else if (persisted) this.renew();
  }

  #create(): Session {
    const { host, source } = this;
    const tab = (this.tab = source.tabName && claimTab(source.tabName(), this.#wanted));
    const session = source.create(
      { storage: host.storage ?? indexedDbStorage, onError: reportStorageErrors(host) },
      tab,
    );
    this.#wanted = undefined;
    void session.ready.then(async () => {
      const key = await tab?.findLeftBehind((key) => session.hasGameUnder!(key));
      if (!key || tab !== this.tab) return;
      this.#leftBehind = key;
      host.requestUpdate();
    });
    return session;
  }

  #close(): void {
    const saved = this.own?.dispose();
    void this.tab?.release(saved);
    this.tab = this.#leftBehind = undefined;
  }

  #unfollow(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
  }

  #tell(): void {
    const followed = this.#followed!;
    const [now, before] = [followed.session.getSnapshot() as SnapshotOf<Session>, followed.told];
    followed.told = now;
    const [problem, known] = [now, before].map(({ listStatus }) => listStatus?.diagnostics[0]);
    if (problem?.severity === "error" && problem.message !== known?.message)
      emitError(this.host, now.listStatus!.diagnostics);
    if (this.source.changed(now, before) !== false) this.host.requestUpdate();
  }
}
