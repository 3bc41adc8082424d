import { quote } from "../../text/quote";
import { bestNamed, clueRank, puzzleRank } from "../column-names";
import type { Entry, Found, Warn } from "../entries";
import type { Row } from "../table/rows";
import type { JsonNode } from "./tree";

/** Reads rows that are lists, or records whose fields have no usual name, as a table would be read. */
export type ReadRows = (rows: Row[], hasNames: boolean) => Found;

const wrapperName = /^(puzzles|phrases|words|answers|data|items|list|entries|records|rows|values|results)$/i;
const isText = ({ kind }: JsonNode): boolean => kind === "text";
const isContainer = ({ kind }: JsonNode): boolean => kind === "list" || kind === "object";

/** Finds the puzzles in a tree, whichever of the usual shapes it has. */
export function readShapes(documents: JsonNode[], warn: Warn, readRows: ReadRows): Found {
  const found: Found = { entries: [] };
  // Thousands of records share their field names, so the names are looked up once.
  let fields = {
    names: [] as string[],
    clue: undefined as number | undefined,
    puzzle: undefined as number | undefined,
    language: -1,
  };

  function leaveOut({ kind, key, value, at }: JsonNode): void {
    const what = kind === "other" ? value.slice(0, 80) : kind === "list" ? "A list" : "An object";
    warn(
      "not-text",
      `${what}${key && ` under ${quote(key)}`} is not text, so it was left out. Put a puzzle in double quotes.`,
      at,
    );
  }

  function readPuzzles(node: JsonNode, clue: string, language?: string): void {
    if (node.kind === "list" && node.children.length === 0)
      warn("empty-clue", `${quote(node.key)} has no puzzles.`, node.at);
    for (const item of node.kind === "list" ? node.children : [node]) {
      const entry: Entry = { clue, text: item.value, at: item.at };
      if (language) entry.language = language;
      if (isText(item)) found.entries.push(entry);
      else if (!readRecord(item, clue)) leaveOut(item);
    }
  }

  function fieldsOf({ children }: JsonNode): typeof fields {
    if (
      children.length !== fields.names.length ||
      children.some(({ key }, index) => key !== fields.names[index])
    ) {
      const names = children.map(({ key }) => key);
      const puzzle = bestNamed(names, puzzleRank);
      const clue =
        bestNamed(names, clueRank) ??
        names.findIndex((name) => /^(name|title)$/i.test(name) && children[puzzle!]?.kind === "list");
      fields = { names, puzzle, clue, language: names.findIndex((name) => /^lang(uage)?$/i.test(name)) };
    }
    return fields;
  }

  function readRecord(node: JsonNode, outerClue: string): boolean {
    if (node.kind !== "object") return false;
    const { clue, puzzle, language } = fieldsOf(node);
    if (puzzle === undefined) return false;
    const scalarAt = (index = -1): string | undefined => {
      const field = node.children[index];
      return field && !isContainer(field) && (isText(field) || field.value !== "null")
        ? field.value
        : undefined;
    };
    readPuzzles(node.children[puzzle]!, scalarAt(clue) ?? outerClue, scalarAt(language));
    return true;
  }

  function readAsTable(rows: JsonNode[], hasNames: boolean): void {
    const names = hasNames ? rows[0]!.children.map(({ key }) => key).slice(0, 100) : undefined;
    const cellOf = (node?: JsonNode): string =>
      !node || isContainer(node) || (!isText(node) && node.value === "null") ? "" : node.value;
    const table = rows.map(({ children, at }) => ({
      cells: names
        ? names.map((name) => cellOf(children.find(({ key }) => key === name)))
        : children.map(cellOf),
      at,
    }));
    const { entries, ...rest } = readRows(
      names ? [{ cells: names, at: rows[0]!.at }, ...table] : table,
      hasNames,
    );
    for (const entry of entries) found.entries.push(entry);
    Object.assign(found, rest, { title: found.title ?? rest.title });
  }

  function readList(list: JsonNode, clue: string): void {
    const items = list.children;
    const [first] = items;
    const isFlat = (kind: string): boolean =>
      items.every((item) => item.kind === kind) && !first!.children.some(isContainer);
    if (first && isFlat("list")) return readAsTable(items, false);
    const hasOtherNames =
      first && isFlat("object") && first.children.length > 1 && fieldsOf(first).puzzle === undefined;
    if (hasOtherNames) return readAsTable(items, true);
    for (const item of items) {
      if (isText(item)) found.entries.push({ clue, text: item.value, at: item.at });
      else if (readRecord(item, clue)) continue;
      else if (item.kind === "object") readTop(item);
      else leaveOut(item);
    }
  }

  function readClues(group: JsonNode): void {
    for (const member of group.children) {
      if (member.kind === "object" && member.children.some(isContainer)) {
        warn(
          "nested-clues",
          `${quote(member.key)} holds clues of its own. They were read into the same set.`,
          member.at,
        );
        readClues(member);
      } else if (wrapperName.test(member.key) && member.children[0]?.kind === "object")
        readPuzzles(member, "");
      else readPuzzles(member, member.key);
    }
  }

  function readTitle(title: string, at: number): void {
    if (found.title === undefined) found.title = title;
    else
      warn(
        "second-title",
        `${quote(title)} is a second title. Its puzzles were read into ${quote(found.title)}.`,
        at,
      );
  }

  function readTop({ children }: JsonNode): void {
    const members = children.filter(({ key }) => key !== "$schema" && key !== "$language");
    const containers = members.filter(isContainer);
    const isWrapper = (node: JsonNode): boolean =>
      node.kind === "list" &&
      containers.length === 1 &&
      (wrapperName.test(node.key) || (node.children.length > 0 && node.children.every(isContainer)));
    // Beside a wrapper or a title, lone values describe the file. Elsewhere each is a clue's one puzzle.
    const hasMetadata = containers.some((node) => isWrapper(node) || node.kind === "object");
    const named = hasMetadata
      ? members.find((node) => isText(node) && /^(title|name)$/i.test(node.key))
      : undefined;
    if (named) readTitle(named.value, named.at);

    for (const member of children) {
      const { key, at } = member;
      if (key === "$language" || (hasMetadata && key === "language" && isText(member))) {
        if (isText(member)) found.language = member.value;
        else warn("unknown-language", '$language must be text, such as "es".', at);
      } else if (key === "$schema" || member === named) continue;
      else if (isWrapper(member)) readList(member, wrapperName.test(key) ? "" : key);
      else if (member.kind === "object") {
        if (!named) readTitle(key, at);
        readClues(member);
      } else if (member.kind === "list" || !hasMetadata || found.entries.length > 0) readPuzzles(member, key);
      else
        warn("unused-field", `${quote(key)} is neither a title nor a clue with a list. It was skipped.`, at);
    }
  }

  for (const document of documents) {
    const isLoneRecord =
      documents.length > 1 ||
      (document.children.every((node) => !isContainer(node)) && (fieldsOf(document).clue ?? -1) >= 0);
    if (document.kind === "list") readList(document, "");
    else if (document.kind !== "object") readPuzzles(document, "");
    else if (!(isLoneRecord && readRecord(document, ""))) readTop(document);
  }
  return found;
}
