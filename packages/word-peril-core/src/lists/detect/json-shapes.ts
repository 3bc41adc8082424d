// Tests of what a JSON value is: rows, records or a glossary.
import { kindOf, namesPuzzles } from "../grid/column-names";
import { isQuestion, isCommonCategory, share, wordsIn } from "../grid/likeness";
import { createNode, isContainer, isText, type JsonNode } from "../json/tree";

export const isWrapperName = (key: string): boolean =>
  /^(puzzles|phrases|words|answers|data|items|list|entries|records|rows|values|results)$/i.test(key);

export const isTitleName = (key: string): boolean => /^(name|title)$/i.test(key);

export const isMetadataName = (key: string): boolean =>
  /^(title|name|description|version|author|licen[cs]e|source|lang(uage)?|id)$/i.test(key);

export const areRows = ({ kind, children: items }: JsonNode): boolean =>
  kind === "list" &&
  items.length > 0 &&
  items.every(({ kind }) => kind === "list") &&
  !items[0]!.children.some(isContainer);

export const areExplained = (members: JsonNode[]): boolean =>
  share(
    members.slice(0, 2000),
    ({ key, value }) => wordsIn(value) > wordsIn(key) && !isCommonCategory(key) && !isQuestion(key),
  ) > 0.75;

/** Whether an object maps words to meanings, even if "answer" or "clue" is among the words. */
export function isGlossary({ kind, children }: JsonNode): boolean {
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

export const isChoices = ({ key, children }: JsonNode): boolean =>
  children.length > 1 &&
  /^(options|choices|answers|alternatives|opciones|optionen|choix|propositions)$/i.test(key);

export const textOfChoice = (choice: JsonNode): JsonNode => choice.children.findLast(isText) ?? choice;
export const isMarked = ({ children }: JsonNode): boolean => children.some(({ value }) => value === "true");

/**
 * Flattens a quiz record's list of choices into a field for each, like a table's columns. If a
 * choice is marked `true`, it becomes the answer instead.
 */
export function withChoicesSpread(record: JsonNode): JsonNode {
  const list = record.children.find(isChoices);
  const fields = record.children.filter((field) => field !== list);
  if (!list || !fields.some(({ key }) => kindOf(key) === "question")) return record;
  const right = list.children.find(isMarked);
  if (right) return { ...record, children: [...fields, { ...textOfChoice(right), key: "answer" }] };
  if (!fields.some((field) => !isContainer(field) && namesPuzzles(field.key))) return record;
  const choices = Array.from({ length: 8 }, (_, index) => ({
    ...textOfChoice(list.children[index] ?? createNode("text", "", 0)),
    key: `choice ${index + 1}`,
  }));
  return { ...record, children: [...fields.filter((field) => !isContainer(field)), ...choices] };
}

/**
 * Whether the objects are pieces of one glossary. Records would share their keys, and these do not.
 */
export function arePages(items: JsonNode[]): boolean {
  const keys = items.slice(0, 200).flatMap(({ children }) => children.map(({ key }) => key));
  return (
    items.length > 1 &&
    new Set(keys).size === keys.length &&
    keys.some((key) => !kindOf(key)) &&
    items.every(({ children }) => children.every(isText))
  );
}

/** Like `arePages`, but allows a few repeated keys and words that happen to be column names. */
export function areMostlyPages(items: JsonNode[]): boolean {
  const keys = items.slice(0, 200).flatMap(({ children }) => children.slice(0, 200).map(({ key }) => key));
  const own = keys.filter((key) => !kindOf(key));
  const hasOwnWord = ({ children }: JsonNode): boolean =>
    children.every(isText) && children.some(({ key }) => !kindOf(key));
  return (
    items.length > 1 && new Set(own).size >= own.length * 0.9 && share(items.slice(0, 200), hasOwnWord) > 0.9
  );
}
