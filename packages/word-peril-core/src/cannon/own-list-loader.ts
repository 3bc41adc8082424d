import type { Diagnostic } from "../lists/diagnostics";
import { fetchPart, type Handout, type ListFile } from "../session/list-source";
import type { ShelfPlace } from "../shelf/site-shelf";
import type { MaybePromise } from "../storage/storage";
import type { Choices } from "./choices";
import type * as FromShelf from "./from-shelf";
import type { SessionSnapshot } from "./protocol";
import type { OwnList } from "./round";

const reader = (): Promise<typeof FromShelf> => fetchPart(import("./from-shelf"));

/** Holds a session's own list, and knows where it came from. */
export class OwnListLoader {
  list: OwnList | undefined;
  summary: SessionSnapshot["list"];
  diagnostics: readonly Diagnostic[] = [];
  /** The `listId` that it was loaded for, or null once the program has set the list itself. */
  loadedId: string | null | undefined;

  constructor(
    private readonly place: ShelfPlace,
    private readonly changed: (list: OwnList | undefined) => void,
  ) {}

  set(list: OwnList | undefined, loadedId: string | null, diagnostics: readonly Diagnostic[] = []): void {
    Object.assign(this, { list, loadedId, diagnostics });
    this.summary = list && {
      id: list.id,
      name: list.name,
      size: list.items.length,
      leftOut: list.leftOut ?? 0,
    };
    this.changed(list);
  }

  /** Puts a hand-out on the shelf, and gives the choices that play it. */
  async receive(handout: string | Handout): Promise<Partial<Choices>> {
    return (await reader()).choicesOfHandout(this.place, handout);
  }

  /** A file is read once, but a list on the shelf may have been edited since. */
  async refresh(
    id: string,
    findFile: ((id: string) => MaybePromise<ListFile>) | undefined,
    isStale: () => boolean,
  ): Promise<void> {
    if (this.loadedId === null || (findFile && this.list?.id === id)) return;
    const { listOfFile, listOnShelf } = await reader();
    const { list, diagnostics } = findFile
      ? listOfFile(id, await findFile(id))
      : await listOnShelf(this.place, id);
    if (!isStale()) this.set(list, id, diagnostics);
  }
}
