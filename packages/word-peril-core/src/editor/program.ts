// A list editor as a pure program.
import { type Diagnostic, isUnsure } from "../lists/diagnostics";
import { readList } from "../lists/read-list";
import { titleFromName } from "../lists/title";
import type { Program, RuntimeMessage, Step, Timer, World } from "../session/program";
import type { ShelfLabel } from "../shelf/catalogue";
import { isCopyOf, listWithId } from "../shelf/shelf-list";
import { note } from "../text/note";
import type { EditorCommand, EditorSnapshot } from "./contract";
import {
  beginImport,
  changeImport,
  decodeAs,
  editList,
  endPause,
  keepPlan,
  showList,
  startVersion,
  withImport,
} from "./edits";
import { changeTable, type RowCommand } from "./rows";
import { diagnosticsIn, snapshotOf } from "./snapshot";
import { type AddedFile, currentTable, type Editing, type Effect, type Message, type Notices } from "./state";

type Next = Step<Editing, Message, Effect>;

// A longer list is read again only when the typing pauses.
const readAtOnceBelow = 50_000;
const typingPause = 300;

const isRowCommand = (command: EditorCommand): command is RowCommand =>
  ["setRow", "fillColumn", "deleteRow", "moveRow", "sortRows", "undo", "redo"].includes(command.type);

function changeRows(state: Editing, command: RowCommand, now: number): Editing {
  const old = currentTable(state);
  const changed = changeTable(old, command);
  if (changed === old) return state;
  const pause = { until: now + typingPause, list: state.pause?.list ?? state.list, hasRows: true };
  const paused = { ...state, table: { ...old, ...changed }, importing: undefined, pause };
  return command.type === "setRow" && state.list.text.length >= readAtOnceBelow ? paused : endPause(paused);
}

function runCommand(before: Editing, command: EditorCommand, now: number): Next {
  if (isRowCommand(command)) return { state: changeRows(before, command, now) };
  const state = endPause(before);
  const { list, importing } = state;
  switch (command.type) {
    case "previewFor":
      return { state: { ...state, game: command.game } };
    case "refreshList":
      // This does not block, because the click that brings the user back may be on a button.
      return { state, effects: [{ type: "findChange", list }] };
    case "cancelImport":
      return importing?.cameFrom === undefined
        ? { state: { ...state, importing: undefined } }
        : afterWrites(state, command);
    case "changeImport":
      return { state: importing ? changeImport(state, importing, command.options) : state };
    case "startImport": {
      const addsTo = list.text ? { id: list.id, isUsual: true } : undefined;
      const { text } = command;
      return {
        state:
          text === undefined
            ? beginImport(state, list.source ?? list, true)
            : beginImport(state, { text, options: {} }, false, addsTo),
      };
    }
    case "edit": {
      const { text = list.text, name = list.name, options } = command;
      const editing = command.name === undefined ? { ...state, importing: undefined } : state;
      if (options && "encoding" in options) return afterWrites(editing, command);
      const edited = editList(editing, {
        text,
        name,
        ...(options && { options: { ...list.options, plan: undefined, ...options } }),
      });
      const pause = { until: now + typingPause, list: before.pause?.list ?? before.list, hasRows: false };
      return { state: !options && text.length >= readAtOnceBelow ? { ...edited, pause } : edited };
    }
    default:
      return afterWrites(
        ["openList", "newList", "copyList", "addFiles"].includes(command.type) ? keepPlan(state) : state,
        command,
      );
  }
}

/** A command on the shelf waits for what has been typed to be written, and the shelf is read again after it. */
const afterWrites = (state: Editing, command: EditorCommand): Next => ({
  state,
  waitFor: { type: "finishWrites" },
  next: [{ type: "useShelf", command }, { type: "refresh" }],
});

function useShelf(state: Editing, command: EditorCommand, { newId }: World): Next {
  const { list, importing, original, notices, shelf } = state;
  const labelOf = (id: string): EditorSnapshot["justDeleted"] =>
    shelf.labels.find((label) => label.id === id);
  switch (command.type) {
    case "openList":
      return { state, waitFor: { type: "open", id: command.id, isRestored: labelOf(command.id)?.isDeleted } };
    case "newList":
      return { state: showList(state, listWithId(newId())) };
    case "copyList": {
      const { text, options, show } = list;
      return {
        state: editList(showList(state, listWithId(newId(), { text, options, ...(show && { show }) })), {
          name: command.name,
        }),
      };
    }
    case "keepList":
      return { state: labelOf(list.id) ? state : editList(state, {}) };
    case "deleteList":
      return {
        state,
        waitFor: { type: "delete", id: list.id },
        next: [
          { type: "start", start: undefined },
          { type: "notify", notices: { justDeleted: labelOf(list.id) } },
        ],
      };
    case "cancelImport":
      return {
        state,
        waitFor: { type: "delete", id: list.id },
        next: [{ type: "start", start: importing!.cameFrom }],
      };
    case "eraseDeleted":
      return {
        state: { ...state, notices: { ...notices, justDeleted: undefined } },
        waitFor: { type: "erase", labels: shelf.labels.filter(({ isDeleted }) => isDeleted) },
      };
    case "restoreVersion": {
      const version = shelf.versions[command.index];
      return {
        state: version
          ? editList(startVersion(state), { text: version.text, options: version.options })
          : state,
      };
    }
    case "addFiles":
      return { state, waitFor: command };
    case "finishImport": {
      if (!importing?.step.count) return { state };
      const { addsTo } = importing.step;
      const id = (command.isAdded ?? addsTo?.isUsual) ? addsTo?.id : undefined;
      if (id && id !== list.id)
        return {
          state,
          waitFor: { type: "open", id },
          next: [{ type: "addImport", importing, interim: list.id }],
        };
      const isNewList = !id && !importing.isOwn && list.text;
      return {
        state: withImport(
          isNewList ? showList(state, listWithId(newId())) : state,
          importing,
          id !== undefined,
        ),
      };
    }
    case "edit": {
      const { encoding } = command.options!;
      if (notices.refused)
        return { state, waitFor: { type: "addFiles", files: [notices.refused], encoding } };
      return { state: original ? decodeAs(state, original, encoding) : state };
    }
    default:
      return { state };
  }
}

/** Shows the last file that was added, and says how many lists came and which files failed. */
function withFiles(before: Editing, added: AddedFile[], count: number): Editing {
  let state = before;
  const news: Diagnostic[] = [];
  let refused: Notices["refused"];
  for (const each of added) {
    refused = "problem" in each && each.problem.id === "binary-file" ? each.file : undefined;
    if ("problem" in each) {
      const { problem, file } = each;
      news.push(
        added.length > 1
          ? { ...problem, file: file.name, message: `(${file.name}) ${problem.message}` }
          : problem,
      );
      continue;
    }
    const { id, text } = state.list;
    state = { ...showList(state, each.list, each.original), isEdited: true };
    const addsTo = text && id !== each.list.id ? { id, isUsual: false } : undefined;
    const isNew =
      added.length === 1 &&
      !state.shelf.labels.some((label) => label.id === each.list.id && !label.isDeleted);
    if (!each.isPlain) state = beginImport(state, each.list, true, addsTo, isNew ? id : undefined);
  }
  if (count > 1 || (count > 0 && news.length > 0))
    news.push({
      severity: "warning",
      ...note("lists-added", "Lists added to the shelf: {count}.", { count }),
    });
  return { ...state, notices: { ...state.notices, news, refused } };
}

function handle(state: Editing, message: Message | RuntimeMessage, world: World): Next {
  switch (message.type) {
    case "start": {
      const { start } = message;
      if (typeof start !== "object") return { state, waitFor: { type: "open", id: start, ifPlayable: true } };
      if (!("bytes" in start)) return { state };
      const { text = "", title = titleFromName(start.name) } = readList(start.bytes, { name: start.name });
      const pagesList = listWithId(world.newId(), { name: title, text });
      return { state: showList({ ...state, pagesList }, pagesList) };
    }
    case "review":
      return isUnsure(diagnosticsIn(state))
        ? runCommand(state, { type: "startImport" }, world.now)
        : { state };
    case "command":
      return runCommand(state, message.command, world.now);
    case "useShelf":
      return useShelf(state, message.command, world);
    case "opened": {
      const shown = showList(state, message.list ?? listWithId(world.newId()), message.original);
      // A list that was edited here is still meant for the game after another tab has changed it.
      return { state: { ...shown, isEdited: state.isEdited && shown.list.id === state.list.id } };
    }
    case "changedElsewhere":
      return message.list !== state.list || state.pause || state.importing
        ? { state }
        : { state, waitFor: { type: "open", id: state.list.id }, next: [{ type: "refresh" }] };
    case "filesAdded":
      return { state: withFiles(state, message.added, message.count) };
    case "addImport":
      // The file was also shelved as a list of its own. Delete that copy, which can be restored.
      return {
        state: withImport(state, message.importing, true),
        waitFor: { type: "delete", id: message.interim },
      };
    case "notify":
      return { state: { ...state, notices: { ...state.notices, ...message.notices } } };
    case "refresh":
      return { state, waitFor: { type: "readShelf" } };
    case "shelfRead": {
      // A reading may have waited in the queue behind a command that made a later one.
      const { shelf } = message;
      if (shelf.count <= state.shelf.count || shelf.id !== state.list.id) return { state };
      const isFork = ({ id }: ShelfLabel): boolean =>
        isCopyOf(state.list.id, id) && !state.shelf.labels.some((known) => known.id === id);
      const fork = shelf.id === state.shelf.id ? shelf.labels.find(isFork) : undefined;
      return { state: { ...state, shelf, forkedAs: fork?.name ?? state.forkedAs } };
    }
    case "retryDue":
      return { state, effects: [{ type: "retry" }] };
    case "pauseOver":
      return { state: endPause(state) };
    case "closing":
      return { state: keepPlan(endPause(state)) };
    case "watched":
      return { state };
  }
}

export const program: Program<Editing, Message, Effect, EditorSnapshot> = {
  update(before, message, world) {
    const { state, effects = [], ...step } = handle(before, message, world);
    return {
      ...step,
      state: state.writes.length > 0 ? { ...state, writes: [] } : state,
      effects: [...state.writes, ...effects],
    };
  },

  timers({ pause, shelf }, now) {
    const timers: Timer<Message>[] = [];
    if (pause) timers.push({ key: `pause ${pause.until}`, at: pause.until, message: { type: "pauseOver" } });
    if (shelf.retryIn)
      timers.push({ key: `retry ${shelf.count}`, at: now + shelf.retryIn, message: { type: "retryDue" } });
    return timers;
  },

  snapshot: snapshotOf,
};
