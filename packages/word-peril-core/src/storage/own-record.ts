import { Claim } from "./claim";
import type { Duty, Keeper } from "./keeper";
import type { MaybePromise } from "./storage";

/**
 * The duty of a game that one session saves: read first, however late that is, and only then write.
 * While one write runs, only the newest state waits.
 */
export abstract class OwnRecord<Found> implements Duty {
  protected readonly claim = new Claim();
  #state: "unread" | "read" | "taking" | "taken" = "unread";
  #found: Found | undefined;
  #isBehind = false;
  #waiting: Promise<unknown> | undefined;

  /** `onRead` is called when there is something to `take`. */
  constructor(
    protected readonly keeper: Keeper,
    readonly key: string,
    private readonly onRead: () => void,
  ) {
    keeper.takeOver(key);
  }

  protected abstract read(): Promise<Found | undefined>;
  protected abstract write(): Promise<void>;

  get isTaken(): boolean {
    return this.#state === "taken";
  }

  /** Hands over what was read, once. Nothing is written before that. */
  async take(use: (found: Found) => MaybePromise<void>): Promise<void> {
    if (this.#state !== "read") return;
    const found = this.#found;
    this.#state = "taking";
    this.#found = undefined;
    if (found) await use(found);
    this.#state = "taken";
    if (this.#isBehind) void this.catchUp();
  }

  save(): void {
    this.#isBehind = true;
    void this.catchUp();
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
      } else if (this.isTaken && this.#isBehind) {
        this.#isBehind = false;
        await this.write().catch((error: unknown) => {
          this.#isBehind = true;
          throw error;
        });
      }
    };
    return (this.#waiting ??= this.keeper.attempt(this, work, () => {
      if (!hasBegun) this.#waiting = undefined;
    }));
  }
}
