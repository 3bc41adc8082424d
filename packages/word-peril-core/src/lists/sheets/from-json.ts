// Makes tables of JSON or YAML. Each kind of list in a file can be chosen as a sheet would be.
import { matchesMoreThan } from "../count-matches";
import { doubtNotes } from "../detect/doubts";
import { findParts, type JsonPart } from "../detect/json-parts";
import type { Place, Report } from "../diagnostics";
import type { OpenedJson, Warn } from "../entries";
import { namesPuzzles } from "../grid/column-names";
import type { Workbook } from "../grid/table";
import { ownKeys } from "../json/own-keys";
import { parseJson } from "../json/parse";
import { createNode, isContainer, type JsonNode, treeOfValue } from "../json/tree";
import { listLimits } from "../limits";
import type { LoadOptions } from "../options";
import { tooManyParts, tooManyPuzzles } from "../past-limits";
import { createLocator } from "../places";
import type { Planner } from "../planner";
import { chooseSheets } from "./choose";
import { JsonWalk } from "./json-walk";

const betweenRecords = /\}\s{0,99},?\s{0,99}\{/g;

interface Kind {
  name: string;
  parts: JsonPart[];
  size: number;
  isNamed: boolean;
}

/** Groups the parts that have the same form. Records must also name their answers, or start with the same key. */
function kindsOf(parts: JsonPart[]): Kind[] {
  const kinds = new Map<string, Kind>();
  for (const part of parts) {
    const keys = part.form === "records" ? part.items[0]!.children.slice(0, 100).map(({ key }) => key) : [];
    const isNamed =
      part.form === "records" ? keys.some(namesPuzzles) : /^(puzzles|phrases|words)$/i.test(part.name);
    const id = `${part.form} ${isNamed || keys[0]}`;
    if (!kinds.has(id)) {
      if (kinds.size >= listLimits.sheets) throw tooManyParts();
      const isTaken = !part.name || [...kinds.values()].some(({ name }) => name === part.name);
      kinds.set(id, {
        name: isTaken ? `${part.name} ${kinds.size + 1}`.trim() : part.name,
        parts: [],
        size: 0,
        isNamed,
      });
    }
    kinds.get(id)!.parts.push(part);
    kinds.get(id)!.size += part.items.length;
  }
  return [...kinds.values()];
}

/** The object that holds a file's title and lists, which may lie inside others that hold nothing else. */
function headOf(node: JsonNode): JsonNode {
  const [only, other] = node.children;
  const isWrapped =
    node.kind === "object" &&
    !other &&
    only?.kind === "object" &&
    only.children.some(({ kind }) => kind === "list");
  return isWrapped && !only.children.every(isContainer) ? only : node;
}

/** The kinds to read: those that name their answers, or else the largest. */
function chooseKinds(kinds: Kind[], options: LoadOptions, planner: Planner, report: Report): Kind[] {
  const most = Math.max(...kinds.map(({ size }) => size));
  const named = kinds.filter(({ isNamed }) => isNamed);
  const main = named.length > 0 ? named : kinds.filter(({ size }) => size === most);
  // Where the keys are the names of groups, a list of plain texts is likely to be one more group.
  const texts = kinds.find(
    (kind) => kind.parts[0]!.form === "texts" && !main.includes(kind) && main[0]!.parts[0]!.group,
  );
  if (texts && !options.sheet && !planner.isKept)
    doubtNotes(
      { text: texts.name, at: 0 },
      (doubt, _, ...others) => report.warn(doubt, undefined, ...others),
      [main.map(({ name }) => name)],
    );
  return chooseSheets(
    kinds,
    kinds.filter((kind) => !main.includes(kind) && kind !== texts),
    options,
    planner,
    report,
  );
}

/** For JSON that has mistakes, or is not in the .peril shape. */
export function sheetsOfJson(
  opened: OpenedJson,
  options: LoadOptions,
  planner: Planner,
  report: Report,
): Workbook {
  const format = opened.form === "json" ? opened.format : "json";
  // JSON converted from YAML has different line numbers from the file, so report none.
  const locate = opened.form === "json" && format !== "yaml" ? createLocator(opened.text) : (): Place => ({});
  const warn: Warn = (warning, at, ...others) => report.warn(warning, locate(at), ...others);
  if (opened.form === "json" && matchesMoreThan(listLimits.puzzles - 1, betweenRecords, opened.text))
    throw tooManyPuzzles();
  const documents =
    opened.form === "json"
      ? parseJson(opened.text, warn, locate, opened.isStrict)
      : [treeOfValue(opened.value)];
  const root =
    documents.length === 1 ? headOf(documents[0]!) : { ...createNode("list", "", 0), children: documents };
  const children = root.children.filter(({ key }) => !ownKeys.includes(key));
  // A plan of version 1 was made before lists were looked for, and must give the same entries.
  const kinds = planner.isVersion1 ? [] : kindsOf(findParts({ ...root, key: "", children }));
  const walk = new JsonWalk(warn, planner.isVersion1);
  if (kinds.every(({ parts }) => parts.every(({ form, isLoose }) => form === "texts" || isLoose)))
    walk.read(documents);
  else {
    if (root.kind === "object" && kinds[0]!.parts[0]!.items !== children) walk.readHead(root);
    const chosen = kinds.length > 1 ? chooseKinds(kinds, options, planner, report) : kinds;
    for (const part of chosen.flatMap(({ parts }) => parts)) walk.readPart(part);
    if (kinds.length > 1)
      Object.assign(walk.about, {
        sheets: kinds.map(({ name }) => name),
        sheetsRead: chosen.map(({ name }) => name),
      });
  }
  const tables = walk.tables.all();
  return {
    sheets: [{ offset: 0, tables, isMixed: tables.length > 1 }],
    locate,
    about: walk.about,
    usual: { format },
  };
}
