// The changes that an editor makes to its open list.
import { isExact } from "../lists/exact";
import type { ListOptions } from "../lists/options";
import { parseList, readList } from "../lists/read-list";
import type { ShelfList } from "../shelf/shelf-list";
import type { Original } from "../shelf/site-shelf";
import { areAlike } from "../text/alike";
import { type ImportStep, importStepOf } from "./import-step";
import { withMovedPins } from "./pins";
import { readTable, textOf, withRows } from "./rows";
import { currentTable, type Editing, type Importing, type Write } from "./state";

const withWrite = (state: Editing, write: Write): Editing => ({ ...state, writes: [...state.writes, write] });

export const startVersion = (state: Editing): Editing => withWrite(state, { type: "startVersion" });

const renamed = (list: ShelfList, { pagesList, given }: Editing): ShelfList =>
  list.id === pagesList?.id && list.name === pagesList.name ? { ...list, name: given.untitled } : list;

export const showList = (state: Editing, list: ShelfList, original?: Original): Editing =>
  startVersion({
    ...state,
    list,
    original,
    forkedAs: undefined,
    isEdited: false,
    planned: list.text,
    notices: {},
    table: undefined,
    importing: undefined,
  });

/** Stores the table as the list's text. The original text is kept as the list's `source`. */
function writeRows(state: Editing, change?: Partial<ShelfList>): Editing {
  const [{ list: old }, table] = [state, currentTable(state)];
  const { language } = old.options;
  const kept = old.text &&
    !isExact(old.text) && {
      source: { text: old.text, options: old.options },
      name: old.name || (readList(old.text, old.options).title ?? ""),
    };
  const show = table.show && { show: withMovedPins(table.show, table.rows) };
  const list = renamed(
    { ...old, ...kept, text: textOf(table), options: language ? { language } : {}, ...change, ...show },
    state,
  );
  const written = {
    ...state,
    list,
    table: { ...table, text: list.text, options: list.options },
    isEdited: true,
    notices: {},
    planned: undefined,
  };
  return list.text || old.text ? withWrite(written, { type: "writeRows", list }) : written;
}

export function endPause(state: Editing): Editing {
  const ended = state.pause ? { ...state, pause: undefined } : state;
  return state.pause?.hasRows ? writeRows(ended) : ended;
}

export function editList(state: Editing, change: Partial<ShelfList>): Editing {
  const { list: old, planned } = state;
  const changed = { ...old, ...change };
  const list = changed.text === old.text ? changed : renamed(changed, state);
  // Keep the plan when rows are edited, but drop it when the text is a different list.
  const before = list.options.plan && planned ? planned : old.text;
  const isNewList =
    !change.options && change.text !== old.text && !areAlike(before.slice(0, 5000), list.text.slice(0, 5000));
  if (isNewList && (list.options.plan || (old.text.includes("\n") && list.text.includes("\n"))))
    list.options = { language: list.options.language };
  const edited = {
    ...state,
    list,
    isEdited: true,
    notices: {},
    planned: change.options ? list.text : planned,
  };
  return list.text || list.name || old.text || old.name
    ? withWrite(edited, { type: "writeText", old, list })
    : edited;
}

/** Saves the list's plan. The user has seen how it is read, so later guesses must not change it. */
export function keepPlan(state: Editing): Editing {
  const { list: old, original, isEdited, shelf } = state;
  if (isExact(old.text) || !(isEdited || shelf.labels.some(({ id }) => id === old.id))) return state;
  const { reading } = parseList(old.text, old.options);
  if (!reading?.entries.length) return state;
  const encoding = old.options.encoding ?? (original && parseList(original.bytes, {}).reading?.encoding);
  if (encoding === old.options.encoding && JSON.stringify(reading.plan) === JSON.stringify(old.options.plan))
    return state;
  const list = { ...old, options: { ...old.options, encoding, plan: reading.plan } };
  return withWrite({ ...state, list, planned: list.text }, { type: "writeText", old, list });
}

export function decodeAs(state: Editing, { bytes }: Original, encoding: string | undefined): Editing {
  const { text = state.list.text } = parseList(bytes, { encoding });
  return editList(startVersion(state), {
    text,
    options: { ...state.list.options, encoding, plan: undefined },
  });
}

export function beginImport(
  state: Editing,
  { text, options }: Pick<ShelfList, "text" | "options">,
  isOwn: boolean,
  addsTo?: ImportStep["addsTo"],
  cameFrom?: string,
): Editing {
  const original = isOwn ? state.original : undefined;
  const step = importStepOf(text, options, original?.doubt, state.given.language);
  return {
    ...state,
    importing: {
      text,
      isOwn,
      cameFrom,
      step: { ...step, addsTo, encoding: original && (options.encoding ?? "") },
    },
  };
}

export function changeImport(
  state: Editing,
  { text, isOwn, step, cameFrom }: Importing,
  change: ListOptions,
): Editing {
  const bytes = "encoding" in change && isOwn && state.original?.bytes;
  const decoded = bytes ? parseList(bytes, { encoding: change.encoding }).text : undefined;
  return beginImport(
    state,
    { text: decoded ?? text, options: { ...step.options, plan: undefined, ...change } },
    isOwn,
    step.addsTo,
    cameFrom,
  );
}

/** Puts the imported rows after the open list's own, or in their place. */
export function withImport(
  state: Editing,
  { text, isOwn, step: { options } }: Importing,
  isAdded: boolean,
): Editing {
  const [old, { table: imported, reading }] = [currentTable(state), readTable(text, options)];
  const language = isAdded && old.rows.length > 0 ? old.language : imported.language;
  const table = {
    ...old,
    ...withRows(old, isAdded ? [...old.rows, ...imported.rows] : imported.rows),
    language,
  };
  const changed = startVersion({ ...state, table, importing: undefined });
  if (isAdded) return writeRows(changed);
  const { title = "", plan } = reading ?? {};
  const chosen = options.language ?? (isOwn ? undefined : state.list.options.language);
  return writeRows(changed, {
    name: state.list.name || title,
    options: chosen ? { language: chosen } : {},
    source: { text, options: { ...options, plan } },
  });
}
