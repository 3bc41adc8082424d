// Everything that an editor reads from the shelf or writes to it.
import { isUnsure } from "../lists/diagnostics";
import { isExact } from "../lists/exact";
import { countOf } from "../lists/places";
import { readList } from "../lists/read-list";
import { diagnosticsOf, type ListFile } from "../session/list-source";
import type { Perform } from "../session/runtime";
import { draftId } from "../shelf/drafts";
import { fingerprintOf, type ListVersion } from "../shelf/shelf-list";
import { SiteShelf } from "../shelf/site-shelf";
import { retryDelay } from "../storage/sync";
import type { EditorOptions } from "./contract";
import { ListWriter } from "./list-writer";
import { previewOf } from "./preview";
import { rowAtLine } from "./rows";
import type { AddedFile, Editing, Effect, Message } from "./state";

export function effectsOf(
  shelf: SiteShelf,
  options: EditorOptions,
  runtime: { state: Editing; send(message: Message): unknown },
): Perform<Effect, Message> {
  const { lists } = shelf;
  const writer = new ListWriter(lists, async () => void runtime.send(await readShelf()));
  let lastRead: Message | undefined;
  let count = 0;
  const hasFailed = (): boolean => lists.problem() === "storage-failed";

  /** The shelf is read after every write, so count only the versions that are new. */
  const sizeOf = ({ text, options }: ListVersion): number =>
    runtime.state.shelf.versions.find((known) => known.text === text)?.size ??
    (isExact(text) ? rowAtLine(countOf("\n", text) + 1) : readList(text, options).entries.length);

  async function readShelf(): Promise<Message> {
    // Opening the shelf again picks up any drafts that could not be read the first time.
    await SiteShelf.open(options);
    const { id } = runtime.state.list;
    const [labels, kept] = await Promise.all([lists.labels(), lists.versions(id)]);
    const versions = kept.map((version) => ({ ...version, size: sizeOf(version) }));
    const failure = { storageProblem: lists.problem(), ...(hasFailed() && { retryIn: retryDelay }) };
    return (lastRead = { type: "shelfRead", shelf: { id, labels, versions, ...failure, count: ++count } });
  }

  /** Drafts are shelved in no particular order, so if the newest list is a draft, this game's own draft is preferred. */
  async function newest(): Promise<string | undefined> {
    const ids = (await lists.labels()).flatMap(({ id, isDeleted }) => (isDeleted ? [] : id));
    const own = draftId(options.storageKey);
    return ids[0]?.startsWith(draftId("")) && ids.includes(own) ? own : ids[0];
  }

  async function addFile(file: ListFile, encoding?: string): Promise<AddedFile> {
    if ("failure" in file) return { file, problem: file.failure };
    try {
      const { list, parsed } = await shelf.addFile(file, encoding);
      if (!list) return { file, problem: previewOf(options.game, parsed, {}, options.board).diagnostics[0]! };
      const isPlain =
        ["exact", "peril"].includes(parsed.reading?.format ?? "") &&
        !isUnsure(readList(list.text, list.options).diagnostics);
      return { list: (await lists.open(list.id)) ?? list, original: shelf.originals.get(list.id), isPlain };
    } catch (error) {
      return { file, problem: diagnosticsOf(error)[0]! };
    }
  }

  async function useShelf(effect: Effect): Promise<Message | void> {
    await writer.done;
    switch (effect.type) {
      case "finishWrites":
        return lastRead;
      case "readShelf":
        return readShelf();
      case "retry":
        return hasFailed() || runtime.state.shelf.retryIn ? lists.retry().then(readShelf) : undefined;
      case "open": {
        if (effect.isRestored) await lists.restore(effect.id!);
        const asked = effect.id && effect.ifPlayable ? (await lists.toPlay(effect.id))?.id : effect.id;
        const id = asked ?? (await newest());
        return {
          type: "opened",
          ...(id && { list: await lists.open(id), original: shelf.originals.get(id) }),
        };
      }
      case "findChange": {
        const { list } = effect;
        const stored = await lists.peek(list.id);
        const isChanged = stored && !lists.problem() && fingerprintOf(stored) !== fingerprintOf(list);
        return isChanged ? { type: "changedElsewhere", list } : readShelf();
      }
      case "delete":
        return lists.delete(effect.id);
      case "erase":
        for (const { id, time } of effect.labels) await lists.erase(id, time);
        return;
      case "addFiles": {
        const [had, added] = [runtime.state.shelf.labels.length, [] as AddedFile[]];
        for (const file of await effect.files) added.push(await addFile(file, effect.encoding));
        return { type: "filesAdded", added, count: (await lists.labels()).length - had };
      }
    }
  }

  return (effect) => {
    if (effect.type === "startVersion") return writer.begin();
    if (effect.type === "writeText") return writer.write(effect.old, effect.list);
    return effect.type === "writeRows" ? writer.writeRows(effect.list) : useShelf(effect);
  };
}
