import { note } from "../../text/note";
import { warnNoPuzzle } from "../missing";
import { namesDates } from "../dates";
import { choiceColumns } from "./choices";
import { kindOf, namedColumns, namesPuzzles } from "../grid/column-names";
import { isQuestion, isCommonCategory, share, wordsIn } from "../grid/likeness";
import type { Entry, Found, Warn } from "../entries";
import type { Row } from "../grid/rows";
import { createNode, type JsonNode } from "../json/tree";
import { ownKeys } from "../json/own-keys";

/** Reads rows that are lists, or records whose fields have no usual name, as a table would be read. */
export type ReadRows = (rows: Row[], names?: string[]) => Found;

const wrapperName = /^(puzzles|phrases|words|answers|data|items|list|entries|records|rows|values|results)$/i;
const isText = ({ kind }: JsonNode): boolean => kind === "text";
const isContainer = ({ kind }: JsonNode): boolean => kind === "list" || kind === "object";

const areRows = ({ kind, children: items }: JsonNode): boolean =>
  kind === "list" &&
  items.length > 0 &&
  items.every(({ kind }) => kind === "list") &&
  !items[0]!.children.some(isContainer);

const areExplained = (members: JsonNode[]): boolean =>
  share(
    members.slice(0, 2000),
    ({ key, value }) => wordsIn(value) > wordsIn(key) && !isCommonCategory(key) && !isQuestion(key),
  ) > 0.75;

/** Whether an object maps words to meanings, even if "answer" or "clue" is among the words. */
function isGlossary({ kind, children }: JsonNode): boolean {
  const others = children.slice(0, 200).filter(({ key }) => !kindOf(key));
  return (
    kind === "object" &&
    children.length > 2 &&
    others.length > 1 &&
    children.every((node) => isText(node) && !node.key.startsWith("$")) &&
    !others.some(({ key }) => isCommonCategory(key)) &&
    (others.length > 20 || areExplained(children))
  );
}

const isChoices = ({ key, children }: JsonNode): boolean =>
  children.length > 1 &&
  /^(options|choices|answers|alternatives|opciones|optionen|choix|propositions)$/i.test(key);

/**
 * Flattens a quiz record's list of choices into a field for each, like a table's columns. If a
 * choice is marked `true`, it becomes the answer instead.
 */
function withChoicesSpread(record: JsonNode): JsonNode {
  const list = record.children.find(isChoices);
  const fields = record.children.filter((field) => field !== list);
  if (!list || !fields.some(({ key }) => kindOf(key) === "question")) return record;
  const textOf = (choice: JsonNode): JsonNode => choice.children.findLast(isText) ?? choice;
  const right = list.children.find(({ children }) => children.some(({ value }) => value === "true"));
  if (right) return { ...record, children: [...fields, { ...textOf(right), key: "answer" }] };
  if (!fields.some((field) => !isContainer(field) && namesPuzzles(field.key))) return record;
  const choices = Array.from({ length: 8 }, (_, index) => ({
    ...textOf(list.children[index] ?? createNode("text", "", 0)),
    key: `choice ${index + 1}`,
  }));
  return { ...record, children: [...fields.filter((field) => !isContainer(field)), ...choices] };
}

/**
 * Whether the objects are pieces of one glossary. Records would share their keys, and these do not.
 */
function arePages(items: JsonNode[]): boolean {
  const keys = items.slice(0, 200).flatMap(({ children }) => children.map(({ key }) => key));
  return (
    items.length > 1 &&
    new Set(keys).size === keys.length &&
    keys.some((key) => !kindOf(key)) &&
    items.every(({ children }) => children.every(isText))
  );
}

const keysOf = ({ children }: JsonNode): string => children.map(({ key }) => key).join();
const areAlike = (records: JsonNode[]): boolean =>
  records.length > 1 &&
  records.slice(0, 200).every((record) => record.kind === "object" && keysOf(record) === keysOf(records[0]!));

/** Like `arePages`, but allows a few repeated keys and words that happen to be column names. */
function areMostlyPages(items: JsonNode[]): boolean {
  const keys = items.slice(0, 200).flatMap(({ children }) => children.slice(0, 200).map(({ key }) => key));
  const own = keys.filter((key) => !kindOf(key));
  const hasOwnWord = ({ children }: JsonNode): boolean =>
    children.every(isText) && children.some(({ key }) => !kindOf(key));
  return (
    items.length > 1 && new Set(own).size >= own.length * 0.9 && share(items.slice(0, 200), hasOwnWord) > 0.9
  );
}

/** A record with a numbered field for each item of its lists. */
function withListsSpread(record: JsonNode): JsonNode {
  const spread = (field: JsonNode): JsonNode[] =>
    field.kind === "list"
      ? field.children.slice(0, 8).map((item, index) => ({ ...item, key: `${field.key} ${index + 1}` }))
      : [field];
  return { ...record, children: record.children.flatMap(spread) };
}

interface ShapeOptions {
  isVersion1: boolean;
  /** Somebody has chosen the columns, so every list of records is read as a table. */
  hasColumns: boolean;
}

/** Finds the puzzles in a tree, whichever of the usual shapes it has. */
export function readShapes(
  documents: JsonNode[],
  warn: Warn,
  readRows: ReadRows,
  { isVersion1, hasColumns }: ShapeOptions,
): Found {
  const found: Found = { entries: [] };
  // Thousands of records share their field names, so the names are looked up once.
  let fields: ReturnType<typeof namedColumns> & { names: string[]; language: number; date: number } = {
    names: [],
    language: -1,
    date: -1,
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
    if (node.kind === "list" && readAsRecords(node.children)) return;
    if (!isVersion1 && areRows(node)) return readAsTable(node.children, false);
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
      // If the puzzles are a list and no field is named as the clue, the group's name is the clue.
      const isName = (name: string, index: number): boolean =>
        /^(name|title)$/i.test(name) || (!isVersion1 && names.length === 2 && isText(children[index]!));
      const clue =
        named.clue ??
        names.findIndex((name, index) => isName(name, index) && children[named.puzzle!]?.kind === "list");
      fields = {
        ...named,
        names,
        clue,
        date: names.findIndex(namesDates),
        language: names.findIndex((name) => /^lang(uage)?$/i.test(name)),
      };
    }
    return fields;
  }

  function readRecord(node: JsonNode, outerClue: string): boolean {
    if (node.kind !== "object") return false;
    const { clue, puzzle, language, question, role, date } = fieldsOf(node);
    if (puzzle === undefined) return false;
    const scalarAt = (index = -1): string | undefined => {
      const field = node.children[index];
      return field && !isContainer(field) && (isText(field) || field.value !== "null")
        ? field.value
        : undefined;
    };
    const answer = node.children[puzzle]!;
    const written = scalarAt(clue) ?? outerClue;
    const day = scalarAt(date)?.trim();
    const more = {
      language: scalarAt(language),
      question: scalarAt(question),
      role,
      ...(day && { date: day }),
    };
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
    keep(
      readRows(
        table.filter(({ cells }) => cells.length > 0),
        names,
      ),
    );
  }

  /**
   * Reads records as a table or a glossary if their field names do not settle how to read them.
   * Returns false if it did not read them.
   */
  function readAsRecords(given: JsonNode[]): boolean {
    if (given.length === 0 || given.some(({ kind }) => kind !== "object")) return false;
    const items = given[0]!.children.some(isChoices) ? given.map(withChoicesSpread) : given;
    const first = items[0]!;
    const { names, clue = -1, puzzle } = fieldsOf(first);
    if (first.children.some(isContainer)) {
      const isQuiz =
        !isVersion1 &&
        puzzle === undefined &&
        areAlike(items) &&
        first.children.some((field) => field.kind === "other" || isQuestion(field.value)) &&
        first.children
          .filter(isContainer)
          .every(({ kind, children }) => kind === "list" && !children.some(isContainer));
      if (isQuiz) readAsTable(items.map(withListsSpread), true);
      return isQuiz;
    }
    const hasUnnamedClue =
      clue < 0 && first.children.some(({ value }, index) => index !== puzzle && wordsIn(value) > 2);
    if (arePages(items) || (!isVersion1 && areMostlyPages(items)))
      readGlossary(items.flatMap(({ children }) => children));
    else if (
      hasColumns ||
      items !== given ||
      (names.length > 1 && (puzzle === undefined || hasUnnamedClue || choiceColumns(names).length > 0))
    )
      readAsTable(items, true);
    else return false;
    return true;
  }

  function keep({ entries, ...rest }: Found): void {
    for (const entry of entries) found.entries.push(entry);
    Object.assign(found, rest, { title: found.title ?? rest.title });
  }

  function readGlossary(children: JsonNode[]): void {
    const areMeanings = children.length > 2 && areExplained(children);
    keep(
      readRows(
        children.map(({ key, value, at }) =>
          areMeanings ? { cells: [value, key], role: "meaning", at } : { cells: [key, value], at },
        ),
        [],
      ),
    );
  }

  function readList(list: JsonNode, clue: string): void {
    const items = list.children;
    const [first] = items;
    if (items.length === 1 && isGlossary(first!)) return readGlossary(first!.children);
    if (areRows(list)) return readAsTable(items, false);
    if (readAsRecords(items)) return;
    for (const item of items) {
      if (isText(item)) found.entries.push({ clue, text: item.value, at: item.at });
      else if (readRecord(item, clue)) continue;
      else if (item.kind === "object" && (fieldsOf(item).clue ?? -1) >= 0 && !item.children.some(isContainer))
        warnNoPuzzle({ text: item.children[fieldsOf(item).clue!]!.value, at: item.at }, warn);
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
    const members = children.filter(({ key }) => !ownKeys.includes(key));
    const containers = members.filter(isContainer);
    const isWrapper = (node: JsonNode): boolean =>
      node.kind === "list" &&
      containers.length === 1 &&
      (wrapperName.test(node.key) || (node.children.length > 0 && node.children.every(isContainer)));
    // Beside a wrapper list or a titled object, single values are metadata. Otherwise each is a
    // clue with one puzzle.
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
      } else if (key === "$dates")
        found.dates = member.children.map(({ key: text, value: date, at }) => ({ text, date, at }));
      else if (key === "$pictures")
        found.pictures = member.children.map(({ key: text, value: picture, at }) => ({ text, picture, at }));
      else if (key === "$schema" || member === named) continue;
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

  if (documents.length > 1 && readAsRecords(documents)) return found;
  for (const document of documents) {
    const isLoneRecord =
      documents.length > 1 ||
      (document.children.every((node) => !isContainer(node)) && (fieldsOf(document).clue ?? -1) >= 0);
    if (document.kind === "list") readList(document, "");
    else if (document.kind !== "object") readPuzzles(document, "");
    else if (
      !isVersion1 &&
      areAlike(document.children) &&
      document.children.every(({ children }) => !children.some(isContainer)) &&
      document.children[0]!.children.some(({ key }) => kindOf(key))
    )
      readAsTable(
        document.children.map((record) => ({
          ...record,
          children: [
            createNode("text", fieldsOf(record).puzzle === undefined ? "word" : "key", record.at, record.key),
            ...record.children,
          ],
        })),
        true,
      );
    else if (documents.length === 1 && isGlossary(document)) readGlossary(document.children);
    else if (isLoneRecord && readRecord(document, "")) continue;
    else if (
      documents.length === 1 &&
      document.children.every((node) => isText(node) && !node.key.startsWith("$"))
    )
      readGlossary(document.children);
    else readTop(document);
  }
  return found;
}
