import { parseList } from "../lists/read-list";
import { puzzlesOf } from "../peril/puzzleset/from-shelf";
import { diagnosticsOf } from "../session/list-source";
import { Runtime } from "../session/runtime";
import { createList } from "../shelf/shelf";
import type { ShelfList } from "../shelf/shelf-list";
import { SiteShelf } from "../shelf/site-shelf";
import { calendarOf } from "./calendar";
import type { EditorOptions, ListEditor } from "./contract";
import { endPause } from "./edits";
import { effectsOf } from "./effects";
import { csvFileOf, textFileOf } from "./list-files";
import { handoutOf, previewOf } from "./preview";
import { program } from "./program";
import { perilFileOf } from "./puzzles";
import type { Editing } from "./state";

/** Opens an editor on the shelf in a storage. */
export async function openEditor(options: EditorOptions): Promise<ListEditor> {
  const { game, board, language, untitled = "My list", setTimer, now = Date.now } = options;
  const [shelf, start] = await Promise.all([SiteShelf.open(options), options.start]);
  const first: Editing = {
    given: { game, board, language, untitled },
    game,
    list: createList(),
    isEdited: false,
    shelf: { labels: [], versions: [], count: 0 },
    notices: {},
    writes: [],
  };
  const runtime = new Runtime(program, first, { setTimer, now });
  runtime.perform = effectsOf(shelf, options, runtime);
  await runtime.send({ type: "start", start });
  await runtime.send({ type: "refresh" });
  if (typeof start === "string") await runtime.send({ type: "review" });

  /** The list, including any typing that is still waiting for a pause. */
  const latest = (): ShelfList => endPause(runtime.state).list;

  async function finishWriting(): Promise<void> {
    await runtime.send({ type: "pauseOver" });
    const reading = await runtime.perform({ type: "retry" });
    if (reading) await runtime.send(reading);
  }
  const saved = (): Promise<void> => runtime.saved(finishWriting);

  return {
    ready: Promise.resolve(),
    getSnapshot: runtime.getSnapshot,
    subscribe: runtime.subscribe,
    send: async (command) => runtime.send({ type: "command", command }),
    saved,
    dispose: () => runtime.dispose().then(finishWriting),
    listFile: (format) => (format === "csv" ? csvFileOf : textFileOf)(latest()),
    shelfFile: () =>
      saved()
        .then(shelf.lists.saveAll)
        .catch(async (error: unknown) => {
          await runtime.send({ type: "notify", notices: { news: diagnosticsOf(error) } });
          throw error;
        }),
    handout(settings, to = game) {
      const list = latest();
      return handoutOf(
        to,
        { ...list, settings: to === "peril" && list.show ? { ...settings, show: list.show } : settings },
        board,
      );
    },
    calendar(perDay) {
      const { text, options } = latest();
      return calendarOf(
        previewOf(game, parseList(text, options), options, board).answers ?? [],
        now(),
        perDay,
      );
    },
    perilFile() {
      const list = latest();
      const loaded = puzzlesOf(list, untitled, board);
      return loaded.ok ? perilFileOf(list, loaded) : loaded.diagnostics[0]!;
    },
  };
}
