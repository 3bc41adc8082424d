import { Claim } from "./claim";
import type { SyncTask, StorageSync } from "./sync";

/**
 * A record that only one session saves. It is never written before it has been read, however long
 * that takes. Saves made during a write are joined into one write of the newest state.
 */
export abstract class OwnRecord<Found> implements SyncTask {
  protected readonly claim = new Claim();
  #state: "unread" | "read" | "taken" = "unread";
  #found: Found | undefined;
  #isBehind = false;
  #waiting: Promise<unknown> | undefined;

  /** `onRead` is called when there is something to `take`. */
  constructor(
    protected readonly sync: StorageSync,
    readonly key: string,
    private readonly onRead: () => void,
  ) {
    sync.takeOver(key);
  }

  protected abstract read(): Promise<Found | undefined>;
  protected abstract write(): Promise<void>;

  /** What was read, until it is taken. */
  get found(): { value: Found | undefined } | undefined {
    return this.#state === "read" ? { value: this.#found } : undefined;
  }

  /** Says that the owner's state now holds what was read. Nothing is written before that. */
  take(): void {
    this.#state = "taken";
    this.#found = undefined;
    if (this.#isBehind) void this.catchUp();
  }

  save(): Promise<unknown> {
    this.#isBehind = true;
    return this.catchUp();
  }

  catchUp(): Promise<unknown> {
    let hasBegun = false;
    const work = async (): Promise<void> => {
      hasBegun = true;
      this.#waiting = undefined;
      if (this.#state === "unread") {
        this.#found = await this.read();
        this.#state = "read";
        this.onRead();
      } else if (this.#state === "taken" && this.#isBehind) {
        this.#isBehind = false;
        await this.write().catch((error: unknown) => {
          this.#isBehind = true;
          throw error;
        });
      }
    };
    return (this.#waiting ??= this.sync.attempt(this, work, () => {
      if (!hasBegun) this.#waiting = undefined;
    }));
  }
}
