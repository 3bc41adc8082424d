// Walks JSON in the shapes of a `.peril` file, and lists of flat records, and makes tables of it.
import { note } from "../../text/note";
import { choiceColumns } from "../detect/choices";
import { doubtNotes } from "../detect/doubts";
import type { JsonPart } from "../detect/json-parts";
import {
  areExplained,
  arePages,
  areRows,
  isChoices,
  isGlossary,
  isMetadataName,
  isTitleName,
  isWrapperName,
  withChoicesSpread,
} from "../detect/json-shapes";
import type { Found, Warn } from "../entries";
import { kindOf, namedColumns } from "../grid/column-names";
import { isQuestion, wordsIn } from "../grid/likeness";
import { ownKeys } from "../json/own-keys";
import { createNode, isContainer, isText, type JsonNode } from "../json/tree";
import { warnNoPuzzle } from "../missing";
import { flatRecords } from "./flat-records";
import { cellOf, JsonTables, type Keys } from "./json-tables";

interface Fields extends ReturnType<typeof namedColumns> {
  names: string[];
  keys: Keys;
  place: string;
}

/** Undefined for a field that is missing, null or nested. An empty text is a value. */
const valueOf = (field: JsonNode | undefined): string | undefined =>
  field && (isText(field) || cellOf(field)) ? field.value : undefined;

export class JsonWalk {
  readonly about: Partial<Found> = {};
  readonly tables: JsonTables;
  #fields: Fields = { names: [], keys: {}, place: "" };

  constructor(
    private readonly warn: Warn,
    private readonly isVersion1: boolean,
  ) {
    this.tables = new JsonTables(isVersion1);
  }

  /** What a record's keys name. Thousands of records share their keys, so the last answer is kept. */
  #fieldsOf({ children }: JsonNode): Fields {
    const last = this.#fields.names;
    if (children.length === last.length && children.every(({ key }, index) => key === last[index]))
      return this.#fields;
    const names = children.map(({ key }) => key);
    const named = namedColumns(names);
    const { puzzle = -1, question = -1, role } = named;
    // If the puzzles are a list and no field is named as the clue, the group's name is the clue.
    const isName = (name: string, index: number): boolean =>
      isTitleName(name) || (!this.isVersion1 && names.length === 2 && isText(children[index]!));
    const found = children[puzzle]?.kind === "list" ? names.findIndex(isName) : -1;
    const clue = named.clue ?? (found < 0 ? undefined : found);
    const keys = { clue: names[clue ?? -1], puzzle: names[puzzle], question: names[question], role };
    return (this.#fields = { ...named, clue, names, keys, place: JSON.stringify(keys) });
  }

  #leaveOut({ kind, key, value, at }: JsonNode): void {
    const text = kind === "other" ? value : kind === "list" ? "[…]" : "{…}";
    this.warn(
      note("not-text", "{text} is not text, so it was left out. Put a puzzle in double quotes.", {
        text: key ? `"${key}": ${text}` : text,
      }),
      at,
    );
  }

  /** One puzzle or a list of them. `add` takes each that is plain text. */
  #puzzles(
    node: JsonNode,
    group: string,
    add = (item: JsonNode): void => this.tables.addText(item, group),
  ): void {
    if (node.kind === "list" && node.children.length === 0)
      this.warn(note("empty-clue", '"{text}" has no puzzles.', { text: node.key }), node.at);
    if (isText(node) && this.#mayBeMetadata(node)) doubtNotes({ text: node.key, at: node.at }, this.warn, []);
    if (node.kind === "list" && this.#records(node.children, group)) return;
    for (const item of node.kind === "list" ? node.children : [node]) {
      if (isText(item)) add(item);
      else if (!this.#namedRecord(item, group)) this.#leaveOut(item);
    }
  }

  /** Adds a record that has a key for its puzzle, as a row for each puzzle. Returns false for any other. */
  #namedRecord(node: JsonNode, outer: string): boolean {
    if (node.kind !== "object") return false;
    const { clue = -1, puzzle, question = -1, keys, place } = this.#fieldsOf(node);
    if (puzzle === undefined) return false;
    const [answer, own, asked] = [node.children[puzzle]!, node.children[clue], node.children[question]];
    const group = valueOf(own) ?? outer;
    const rest =
      own && group !== own.value
        ? node.children.with(clue, createNode("text", own.key, own.at, group))
        : node.children;
    const add = (item: JsonNode, others?: string[]): void => {
      const children = item === answer ? rest : rest.with(puzzle, { ...item, key: answer.key });
      this.tables.addRecord(place, children, { at: item.at, others }, outer, keys);
    };
    // A question's list of answers is one entry, and its answer may be a bare number.
    const [first, ...others] = isContainer(answer) ? answer.children : [answer];
    const isAsked = isQuestion(valueOf(asked) ?? group) && kindOf(answer.key) === "answer";
    if (isAsked && first && first.value !== "null" && ![first, ...others].some(isContainer))
      add(first, others.length > 0 ? others.map(({ value }) => value) : undefined);
    else this.#puzzles(answer, group, add);
    return true;
  }

  #table(records: JsonNode[], group: string): void {
    const place = records[0]!.children
      .slice(0, 100)
      .map(({ key }) => key)
      .join();
    for (const record of records) this.tables.addRecord(place, record.children, { at: record.at }, group);
  }

  #rows(rows: JsonNode[]): void {
    this.tables.addRows(
      rows.flatMap(({ children, at }) => (children.length > 0 ? { cells: children.map(cellOf), at } : [])),
    );
  }

  #glossary(members: JsonNode[]): void {
    const areMeanings = members.length > 2 && areExplained(members);
    this.tables.addRows(
      members.map(({ key, value, at }) =>
        areMeanings ? { cells: [value, key], role: "meaning", at } : { cells: [key, value], at },
      ),
      [],
    );
  }

  /** Adds objects whose keys do not settle how to read them. Returns false if it leaves them. */
  #records(given: JsonNode[], group: string): boolean {
    if (given.length === 0 || given.some(({ kind }) => kind !== "object")) return false;
    const items = given[0]!.children.some(isChoices) ? given.map(withChoicesSpread) : given;
    const { children: first } = items[0]!;
    const { names, clue, puzzle } = this.#fieldsOf(items[0]!);
    if (first.some(isContainer)) return false;
    const hasUnnamedClue =
      clue === undefined && first.some(({ value }, index) => index !== puzzle && wordsIn(value) > 2);
    // Only what a flashcard holds shows whether its front is the question or the answer.
    const isCard = !this.isVersion1 && kindOf(names[puzzle ?? -1]) === "front";
    if (arePages(items)) this.#glossary(items.flatMap(({ children }) => children));
    else if (
      items !== given ||
      isCard ||
      (names.length > 1 && (puzzle === undefined || hasUnnamedClue || choiceColumns(names).length > 0))
    )
      this.#table(items, group);
    else return false;
    return true;
  }

  #list(list: JsonNode, group: string): void {
    const items = list.children;
    if (items.length === 1 && isGlossary(items[0]!)) return this.#glossary(items[0]!.children);
    if (areRows(list)) this.#rows(items);
    else this.#items(items, group);
  }

  #items(items: JsonNode[], group: string): void {
    if (this.#records(items, group)) return;
    for (const item of items) {
      if (isText(item)) this.tables.addText(item, group);
      else if (item.kind !== "object") this.#leaveOut(item);
      else if (this.#namedRecord(item, group)) continue;
      else if (this.#isFlatWithClue(item))
        warnNoPuzzle({ text: item.children[this.#fieldsOf(item).clue!]!.value, at: item.at }, this.warn);
      else this.#top(item);
    }
  }

  #isFlatWithClue(node: JsonNode): boolean {
    return !node.children.some(isContainer) && this.#fieldsOf(node).clue !== undefined;
  }

  #mayBeMetadata(node: JsonNode): boolean {
    return !this.isVersion1 && !isContainer(node) && isMetadataName(node.key);
  }

  #clues(group: JsonNode): void {
    for (const member of group.children) {
      if (member.key === "$language" && isText(member)) this.about.language = member.value;
      else if (member.key === "$schema" && isText(member)) continue;
      else if (member.kind === "object" && member.children.some(isContainer)) {
        this.warn(
          note("nested-clues", '"{text}" holds clues of its own. They were read into the same set.', {
            text: member.key,
          }),
          member.at,
        );
        this.#clues(member);
      } else
        this.#puzzles(
          member,
          isWrapperName(member.key) && member.children[0]?.kind === "object" ? "" : member.key,
        );
    }
  }

  #title(text: string, at: number): void {
    const { title: other } = this.about;
    if (other === undefined) this.about.title = text;
    else
      this.warn(
        note("second-title", '"{text}" is a second title. Its puzzles were read into "{other}".', {
          text,
          other,
        }),
        at,
      );
  }

  #top({ children }: JsonNode, isHead = false): void {
    const { about, warn } = this;
    const members = children.filter(({ key }) => !ownKeys.includes(key));
    const containers = members.filter(isContainer);
    const isWrapper = (node: JsonNode): boolean =>
      node.kind === "list" &&
      containers.length === 1 &&
      (isWrapperName(node.key) || (node.children.length > 0 && node.children.every(isContainer)));
    // Beside a wrapper list or a titled object, single values are metadata. Otherwise each is a
    // clue with one puzzle.
    const hasMetadata = isHead || containers.some((node) => isWrapper(node) || node.kind === "object");
    const isAbout = (node: JsonNode): boolean =>
      hasMetadata || (containers.length > 0 && this.#mayBeMetadata(node));
    const named = members.find((node) => isAbout(node) && isText(node) && isTitleName(node.key));
    if (named) this.#title(named.value, named.at);

    for (const member of children) {
      const { key, at } = member;
      if (key === "$language" || (isAbout(member) && key === "language" && isText(member))) {
        if (isText(member)) about.language = member.value;
        else warn(note("unknown-language/not-text", '$language must be text, such as "es".'), at);
      } else if (key === "$dates")
        about.dates = member.children.map(({ key: text, value: date, at }) => ({ text, date, at }));
      else if (key === "$pictures")
        about.pictures = member.children.map(({ key: text, value: picture, at }) => ({ text, picture, at }));
      else if (key === "$schema" || member === named) continue;
      else if (isWrapper(member)) this.#list(member, isWrapperName(key) ? "" : key);
      else if (member.kind === "object") {
        if (!named) this.#title(key, at);
        this.#clues(member);
      } else if (
        member.kind === "list" ||
        !isAbout(member) ||
        !(this.tables.isEmpty || this.#mayBeMetadata(member))
      )
        this.#puzzles(member, key);
      else if (isText(member))
        warn(
          note("unused-field", '"{text}" is neither a title nor a clue with a list. It was skipped.', {
            text: key,
          }),
          at,
        );
    }
  }

  /** Takes the title, language, dates and pictures that stand beside a file's lists. */
  readHead(head: JsonNode): void {
    this.#top(
      { ...head, children: head.children.filter((node) => !isContainer(node) || ownKeys.includes(node.key)) },
      true,
    );
    if (head.key && !isWrapperName(head.key)) this.about.title ??= head.key;
  }

  readPart({ form, group, items }: JsonPart): void {
    if (form === "glossary") this.#glossary(items);
    else if (form === "rows") this.#rows(items);
    else this.#items(form === "records" ? flatRecords(items) : items, group);
  }

  /** There are several documents where a file has a record on each line. */
  read(documents: JsonNode[]): void {
    const isOne = documents.length === 1;
    if (!isOne && this.#records(documents, "")) return;
    for (const document of documents) {
      if (document.kind === "list") this.#list(document, "");
      else if (document.kind !== "object") this.#puzzles(document, "");
      else if (isOne && isGlossary(document)) this.#glossary(document.children);
      else if ((!isOne || this.#isFlatWithClue(document)) && this.#namedRecord(document, "")) continue;
      else if (isOne && document.children.every((node) => isText(node) && !node.key.startsWith("$")))
        this.#glossary(document.children);
      else this.#top(document);
    }
  }
}
