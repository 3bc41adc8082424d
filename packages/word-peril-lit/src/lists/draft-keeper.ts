import { createDraftStore, type Draft, type GameStorage } from "word-peril-core";
import type { StorageNotice } from "../stage/storage-notice";

/** A list that is being typed. If another turns out to be stored, that one shows, with this text as its `replaced`. */
export class DraftKeeper {
  draft: Draft | undefined;
  readonly #store: ReturnType<typeof createDraftStore>;

  constructor(
    storage: GameStorage,
    name: string,
    private readonly notice: StorageNotice,
    replaced: () => void,
  ) {
    this.#store = createDraftStore(storage, name, {
      onError: (error) =>
        error.code === "record-in-use" ? void this.read().then(replaced) : notice.onError(error),
    });
  }

  async read(): Promise<Draft> {
    return (this.draft = await this.#store.read());
  }

  edit(change: Partial<Draft>): void {
    this.draft = { ...this.draft!, ...change };
    void this.notice.follow(this.#store.write(this.draft));
  }
}
