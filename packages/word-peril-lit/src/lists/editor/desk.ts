import {
  createList,
  readList,
  type Diagnostic,
  type ListOptions,
  type ShelfLabel,
  type ShelfList,
} from "word-peril-core";
import type { Source } from "../read-bytes";
import type { SiteShelf } from "../shelf";

/** The list that is open in the editor, and the shelf around it. Every change is saved, and none replaces another list. */
export class Desk {
  list = createList();
  labels: ShelfLabel[] = [];
  isEdited = false;
  problem: Diagnostic | undefined;
  justDeleted: ShelfLabel | undefined;
  /** A file that could not be read, in case another encoding is all that it needs. */
  #refused: Source | undefined;
  #opened = "";
  #isSaving = false;
  readonly #unsaved = new Map<string, ShelfList>();
  encoding = "";

  constructor(
    readonly shelf: SiteShelf,
    private readonly changed: () => void,
  ) {}

  get hasEncoding(): boolean {
    return this.#refused !== undefined || this.shelf.originals.has(this.list.id);
  }

  show(list: ShelfList, isEdited = false): void {
    Object.assign(this, { list, isEdited, encoding: "" });
    this.#opened = list.text;
    this.problem = this.justDeleted = this.#refused = undefined;
    this.changed();
  }

  /** Without an id, the newest list. */
  async open(id?: string): Promise<void> {
    if (this.labels.some((label) => label.id === id && label.isDeleted)) await this.shelf.lists.restore(id!);
    await this.readLabels();
    const wanted = id ?? this.shelf.newestOf(this.labels);
    this.show(
      (wanted && (this.#unsaved.get(wanted) ?? (await this.shelf.lists.open(wanted)))) || createList(),
    );
  }

  async readLabels(): Promise<void> {
    await this.shelf.ready;
    this.labels = await this.shelf.lists.labels();
    this.changed();
  }

  edit(change: Partial<ShelfList>): void {
    const earlier = change.text !== undefined && this.#opened ? { earlier: this.#opened } : {};
    this.list = { ...this.list, ...earlier, ...change };
    this.isEdited = true;
    this.problem = this.justDeleted = undefined;
    if (this.list.text || this.list.name || this.labels.some(({ id }) => id === this.list.id))
      this.#unsaved.set(this.list.id, this.list);
    void this.#save();
  }

  /** Text that takes the place of all the old, and has no line of it, is another list. */
  replaceText(text: string): void {
    const lines = new Set(text.split("\n").filter((line) => line.trim()));
    if (this.list.text.trim() && !this.list.text.split("\n").some((line) => lines.has(line)))
      this.show(createList());
    this.edit({ text });
  }

  choose(options: ListOptions): void {
    this.edit({ options: { ...this.list.options, ...options } });
  }

  copy(name: string): void {
    const { text, options } = this.list;
    this.show(createList({ text, options }));
    this.edit({ name });
  }

  async delete(): Promise<void> {
    const { id } = this.list;
    this.#unsaved.delete(id);
    await this.shelf.lists.delete(id);
    await this.open();
    this.justDeleted = this.labels.find((label) => label.id === id);
    this.changed();
  }

  async addFile(source: Source, encoding?: string): Promise<void> {
    const { list, problem } = await this.shelf.addFile(source, encoding);
    if (list) this.show(list, true);
    else if (problem?.id === "binary-file") this.#refused = source;
    this.problem = problem;
    await this.readLabels();
  }

  async decodeAs(encoding: string): Promise<void> {
    if (this.#refused) await this.addFile(this.#refused, encoding || undefined);
    else
      this.edit({
        text: readList(this.shelf.originals.get(this.list.id)!, { encoding }).text ?? this.list.text,
      });
    this.encoding = encoding;
    this.changed();
  }

  /** While one write runs, only the newest text waits. */
  async #save(): Promise<void> {
    if (this.#isSaving) return;
    this.#isSaving = true;
    for (const [id, list] of this.#unsaved) {
      this.#unsaved.delete(id);
      await this.shelf.save(list);
    }
    this.#isSaving = false;
    await this.readLabels();
  }
}
