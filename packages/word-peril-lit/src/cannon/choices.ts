import type { Diagnostic, Draft, GameStorage, StorageError } from "word-peril-core";
import {
  createHighScores,
  readOwnList,
  sums,
  type Contest,
  type HighScores,
  type Item,
  type Level,
  type Source,
} from "word-peril-core/cannon";
import { Download } from "../lists/download";
import { DraftKeeper } from "../lists/draft-keeper";
import { fetchFile, type Source as FileSource } from "../lists/read-bytes";
import { StorageNotice } from "../stage/storage-notice";

export const modes = ["words", "maths", "trivia", "own"] as const;
export type Mode = (typeof modes)[number];

/** What the welcome screen sets, and the items and high score that follow from it. */
export class Choices {
  mode: Mode = "words";
  level: Level = 1;
  name = "";
  aimAssist = false;
  sound = true;
  highScore = 0;
  own: { items: Item[]; diagnostics: Diagnostic[] } = { items: [], diagnostics: [] };
  readonly notice = new StorageNotice(() => this.changed());
  /** Settles when the own list is as loaded as it will get. */
  ready: Promise<unknown> = Promise.resolve();
  readonly download = new Download();
  #scores!: HighScores;
  #drafts!: DraftKeeper;

  constructor(
    private readonly changed: () => void,
    private readonly failed: (diagnostics: Diagnostic[]) => void,
  ) {}

  get draft(): Draft | undefined {
    return this.#drafts.draft;
  }

  get contest(): Contest {
    return { mode: this.mode, level: this.level, name: this.name };
  }

  useStorage(storage: GameStorage, name: string, report: (error: StorageError) => void): void {
    this.notice.report = report;
    this.#scores = createHighScores(storage, this.notice);
    this.#drafts = new DraftKeeper(storage, `cannon:${name}`, this.notice, () => {
      // This screen has no way to show a replaced text, so it joins the list.
      const { text, replaced } = this.draft!;
      this.type(`${text}\n${replaced}`);
    });
  }

  set(change: Partial<Pick<Choices, "mode" | "level" | "name" | "aimAssist" | "sound">>): void {
    Object.assign(this, change);
    void this.#showScore(this.#scores.read(this.contest));
    this.changed();
  }

  submit(contest: Contest, score: number): void {
    void this.notice.follow(this.#scores.submit(contest, score)).then(() => this.set({}));
  }

  async #showScore(reading: Promise<number>): Promise<void> {
    // Reads finish in the order in which they began, so the last one stands.
    this.highScore = await reading;
    this.changed();
  }

  /** The own list comes from the page's address if it has one, else from what was last typed here. */
  loadOwnList(src: string | undefined): void {
    const signal = this.download.begin();
    this.ready = Promise.all([this.#drafts.read(), src ? fetchFile(src, signal) : undefined]).then(
      ([draft, file]) => {
        if (signal.aborted) return;
        this.download.finish();
        if (file) this.openFile(file);
        else this.#show(draft.text ? readOwnList(draft.text) : { items: [], diagnostics: [] });
      },
    );
  }

  type(text: string): void {
    this.#drafts.edit({ text, replaced: "" });
    this.#show(readOwnList(text));
  }

  /** A file is played as it is, and leaves the typed list alone. One that fails leaves the list before it. */
  openFile(file: FileSource): void {
    const list = "failure" in file ? { items: [], diagnostics: [file.failure] } : readOwnList(file.bytes);
    if (list.items.length === 0) this.failed(list.diagnostics);
    this.#show(list.items.length > 0 ? list : { ...list, items: this.own.items });
  }

  #show(list: Choices["own"]): void {
    this.own = list;
    this.changed();
  }

  /** The chosen mode's items, and a pace that leaves time to read and think. */
  async source(): Promise<{ items: Source; pace: number } | undefined> {
    const { level } = this;
    switch (this.mode) {
      case "words":
        return { items: (await import("word-peril-words/glossary")).glossary[level], pace: 1 };
      case "maths":
        return { items: sums(level), pace: 0.8 };
      case "trivia":
        return { items: (await import("word-peril-words/trivia")).trivia[level], pace: 0.5 };
      case "own": {
        await this.ready;
        const { items } = this.own;
        return items.length > 0
          ? { items, pace: items.some(({ shown, answers }) => shown !== answers[0]) ? 0.6 : 1 }
          : undefined;
      }
    }
  }
}
