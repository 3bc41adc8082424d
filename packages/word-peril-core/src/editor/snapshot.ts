import { chooseLanguage, detectedIn } from "../lists/choose-language";
import { type Diagnostic, Report } from "../lists/diagnostics";
import { isExact } from "../lists/exact";
import { parseList } from "../lists/read-list";
import { placesIn } from "../peril/show/answers";
import type { Status } from "../session/program";
import type { ShelfList } from "../shelf/shelf-list";
import { note, type Note } from "../text/note";
import type { EditorSnapshot } from "./contract";
import { alternativesOf } from "./import-step";
import { type Preview, previewOf } from "./preview";
import { rowAtLine, textOf } from "./rows";
import { currentTable, type Editing } from "./state";

type Reading = Pick<EditorSnapshot, "game" | "isPlayable" | "detected" | "title" | "problems"> & {
  preview: Preview;
};

const sameAnswer = /* @__PURE__ */ note(
  "same-answer",
  "An earlier row has the same answer. Only one of them is played.",
);

function read(state: Editing): Reading {
  const { list, game, given } = state;
  const [{ text, options }, { board }] = [list, given];
  const problems: Record<number, Note> = {};
  const listen: Report["onWarning"] = (warning, place) =>
    void (place?.line && (problems[rowAtLine(place.line)] ??= warning));
  const rowsText = textOf(currentTable(state));
  const parsed = parseList(text, options, rowsText === text ? listen : undefined);
  const preview = previewOf(game, parsed, options, board);
  const { loaded } =
    rowsText === text
      ? preview
      : previewOf(game, parseList(rowsText, { language: options.language }, listen), options, board);
  if (loaded?.ok)
    for (const [, ...repeats] of placesIn(loaded.puzzleset.puzzles).values())
      for (const place of repeats) listen(sameAnswer, { line: loaded.lineOf(place) });
  // Copy them now, since the preview for the editor's own game may report more.
  const found = { ...problems };
  const own = game === given.game ? preview : previewOf(given.game, parsed, options, board);
  const { reading } = parsed;
  const detected = reading && detectedIn(reading, chooseLanguage(reading, new Report()));
  return { game, preview, problems: found, isPlayable: own.rows.length > 0, detected, title: reading?.title };
}

const readings = new WeakMap<ShelfList, Reading>();

function readingOf(state: Editing): Reading {
  const { list } = state.pause ?? state;
  if (readings.get(list)?.game !== state.game) readings.set(list, read({ ...state, list }));
  return readings.get(list)!;
}

const forkWarning = (name: string): Diagnostic => ({
  severity: "warning",
  ...note(
    "list-forked",
    'This list was changed in two places at once. The other version is on the shelf as "{name}".',
    { name },
  ),
});

export function diagnosticsIn(state: Editing): Diagnostic[] {
  const { list, original, notices, forkedAs } = state;
  const doubt = !list.options.encoding && !list.source && original?.doubt;
  return [
    ...(notices.news ?? []),
    ...(forkedAs === undefined ? [] : [forkWarning(forkedAs)]),
    ...(doubt ? [doubt] : []),
    ...(list.text.trim() ? readingOf(state).preview.diagnostics : []),
  ];
}

export function snapshotOf(state: Editing, { isBusy }: Status): EditorSnapshot {
  const { list, isEdited, notices, original, importing, shelf, given } = state;
  const {
    preview: { head, rows, leftOut },
    ...reading
  } = readingOf(state);
  const [table, diagnostics] = [currentTable(state), diagnosticsIn(state)];
  return {
    ...reading,
    list,
    isEdited,
    labels: shelf.labels,
    versions: shelf.versions,
    justDeleted: notices.justDeleted,
    encoding: notices.refused || original ? (list.options.encoding ?? "") : undefined,
    alternatives: alternativesOf(diagnostics, given.language),
    preview: { head, rows, leftOut, diagnostics },
    rows: table.rows,
    isTable: isExact(list.text),
    canUndo: table.past.length > 0,
    canRedo: table.future.length > 0,
    importing: importing?.step,
    storageProblem: shelf.storageProblem,
    busy: isBusy,
  };
}
