import { note } from "../../text/note";
import { kindOf, namedColumns } from "../column-names";
import type { Entry, Found, Warn } from "../entries";
import { isUsualClue, share, wordsIn, isQuestion } from "../likeness";
import type { Row } from "../table/rows";
import type { JsonNode } from "./tree";

/** Reads rows that are lists, or records whose fields have no usual name, as a table would be read. */
export type ReadRows = (rows: Row[], names?: string[]) => Found;

const wrapperName = /^(puzzles|phrases|words|answers|data|items|list|entries|records|rows|values|results)$/i;
const isText = ({ kind }: JsonNode): boolean => kind === "text";
const isContainer = ({ kind }: JsonNode): boolean => kind === "list" || kind === "object";

/** Words and their meanings, even if "answer" and "clue" are among the words. */
function isGlossary({ kind, children }: JsonNode): boolean {
  const others = children.slice(0, 200).filter(({ key }) => !kindOf(key));
  return (
    kind === "object" &&
    children.length > 2 &&
    others.length > 1 &&
    children.every((node) => isText(node) && !node.key.startsWith("$")) &&
    !others.some(({ key }) => isUsualClue(key)) &&
    (others.length > 20 || share(children, ({ value }) => wordsIn(value) > 1) > 0.75)
  );
}

/** Finds the puzzles in a tree, whichever of the usual shapes it has. */
export function readShapes(documents: JsonNode[], warn: Warn, readRows: ReadRows): Found {
  const found: Found = { entries: [] };
  // Thousands of records share their field names, so the names are looked up once.
  let fields: ReturnType<typeof namedColumns> & { names: string[]; language: number } = {
    names: [],
    language: -1,
  };

  function leaveOut({ kind, key, value, at }: JsonNode): void {
    const text = kind === "other" ? value : kind === "list" ? "[…]" : "{…}";
    warn(
      note("not-text", "{text} is not text, so it was left out. Put a puzzle in double quotes.", {
        text: key ? `"${key}": ${text}` : text,
      }),
      at,
    );
  }

  function readPuzzles(node: JsonNode, clue: string, more?: Partial<Entry>): void {
    if (node.kind === "list" && node.children.length === 0)
      warn(note("empty-clue", '"{text}" has no puzzles.', { text: node.key }), node.at);
    for (const item of node.kind === "list" ? node.children : [node]) {
      if (isText(item)) found.entries.push({ clue, text: item.value, at: item.at, ...more });
      else if (!readRecord(item, clue)) leaveOut(item);
    }
  }

  function fieldsOf({ children }: JsonNode): typeof fields {
    if (
      children.length !== fields.names.length ||
      children.some(({ key }, index) => key !== fields.names[index])
    ) {
      const names = children.map(({ key }) => key);
      const named = namedColumns(names);
      const clue =
        named.clue ??
        names.findIndex((name) => /^(name|title)$/i.test(name) && children[named.puzzle!]?.kind === "list");
      fields = { ...named, names, clue, language: names.findIndex((name) => /^lang(uage)?$/i.test(name)) };
    }
    return fields;
  }

  function readRecord(node: JsonNode, outerClue: string): boolean {
    if (node.kind !== "object") return false;
    const { clue, puzzle, language, question, role } = fieldsOf(node);
    if (puzzle === undefined) return false;
    const scalarAt = (index = -1): string | undefined => {
      const field = node.children[index];
      return field && !isContainer(field) && (isText(field) || field.value !== "null")
        ? field.value
        : undefined;
    };
    const answer = node.children[puzzle]!;
    const written = scalarAt(clue) ?? outerClue;
    const more = { language: scalarAt(language), question: scalarAt(question), role };
    // A question's list of answers is one entry, and its answer may be a bare number.
    const [first, ...others] = isContainer(answer) ? answer.children : [answer];
    if (
      isQuestion(more.question ?? written) &&
      kindOf(answer.key) === "answer" &&
      first &&
      first.value !== "null" &&
      ![first, ...others].some(isContainer)
    )
      found.entries.push({
        clue: written,
        text: first.value,
        at: first.at,
        ...more,
        ...(others.length > 0 && { others: others.map(({ value }) => value) }),
      });
    else readPuzzles(answer, written, more);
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
    keep(readRows(table, names));
  }

  function keep({ entries, ...rest }: Found): void {
    for (const entry of entries) found.entries.push(entry);
    Object.assign(found, rest, { title: found.title ?? rest.title });
  }

  function readGlossary({ children }: JsonNode): void {
    keep(
      readRows(
        children.map(({ key, value, at }) => ({ cells: [key, value], at })),
        [],
      ),
    );
  }

  function readList(list: JsonNode, clue: string): void {
    const items = list.children;
    const [first] = items;
    const isFlat = (kind: string): boolean =>
      items.every((item) => item.kind === kind) && !first!.children.some(isContainer);
    if (items.length === 1 && isGlossary(first!)) return readGlossary(first!);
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
      if (member.key === "$language" && isText(member)) found.language = member.value;
      else if (member.key === "$schema" && isText(member)) continue;
      else if (member.kind === "object" && member.children.some(isContainer)) {
        warn(
          note("nested-clues", '"{text}" holds clues of its own. They were read into the same set.', {
            text: member.key,
          }),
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
        note("second-title", '"{text}" is a second title. Its puzzles were read into "{other}".', {
          text: title,
          other: found.title,
        }),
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
        else warn(note("unknown-language/not-text", '$language must be text, such as "es".'), at);
      } else if (key === "$schema" || member === named) continue;
      else if (isWrapper(member)) readList(member, wrapperName.test(key) ? "" : key);
      else if (member.kind === "object") {
        if (!named) readTitle(key, at);
        readClues(member);
      } else if (member.kind === "list" || !hasMetadata || found.entries.length > 0) readPuzzles(member, key);
      else if (isText(member))
        warn(
          note("unused-field", '"{text}" is neither a title nor a clue with a list. It was skipped.', {
            text: key,
          }),
          at,
        );
    }
  }

  for (const document of documents) {
    const isLoneRecord =
      documents.length > 1 ||
      (document.children.every((node) => !isContainer(node)) && (fieldsOf(document).clue ?? -1) >= 0);
    if (document.kind === "list") readList(document, "");
    else if (document.kind !== "object") readPuzzles(document, "");
    else if (documents.length === 1 && isGlossary(document)) readGlossary(document);
    else if (!(isLoneRecord && readRecord(document, ""))) readTop(document);
  }
  return found;
}
