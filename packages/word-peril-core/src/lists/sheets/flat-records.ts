// Gives each value inside a record a field of its own, so that it can be a column.
import { hasOwnAnswer, isChoicesName } from "../detect/json-parts";
import { isMarked, isWrapperName, textOfChoice } from "../detect/json-shapes";
import { namesClues, namesPuzzles } from "../grid/column-names";
import { isQuestion } from "../grid/likeness";
import { isContainer, isText, type JsonNode } from "../json/tree";

const mostItems = 8;

/** `hints` stays the name of the first hint. `options 1` reads as a quiz's choice, and `tags (1)` does not. */
function leavesOf(node: JsonNode, name: string, mayBeChoices: boolean): JsonNode[] {
  if (!isContainer(node)) return [{ ...node, key: name.slice(0, 200) }];
  const nameOf = ({ key }: JsonNode, index: number): string => {
    if (node.kind === "object") return `${name} ${key}`;
    if (index === 0 && namesClues(name)) return name;
    return mayBeChoices ? `${name} ${index + 1}` : `${name} (${index + 1})`;
  };
  return node.children
    .slice(0, node.kind === "list" ? mostItems : 100)
    .flatMap((child, index) => leavesOf(child, nameOf(child, index), mayBeChoices));
}

/** A list of `answers` holds choices, and not accepted answers, if something says which one is right. */
function choicesOf(record: JsonNode): JsonNode | undefined {
  const list = record.children.find(({ key, children }) => children.length > 1 && isChoicesName(key));
  const points = (field: JsonNode): boolean =>
    !isContainer(field) &&
    (/correct|right|answer/i.test(field.key) ||
      namesPuzzles(field.key) ||
      list!.children.slice(0, mostItems).some((choice) => textOfChoice(choice).value === field.value));
  return list && (list.children.some(isMarked) || record.children.some(points)) ? list : undefined;
}

/** The record's fields with a field for each choice. A choice that is marked, or named by its id, becomes the answer. */
function withChoices(fields: JsonNode[], list: JsonNode): JsonNode[] {
  const pointer = fields.find((field) => field !== list && namesPuzzles(field.key));
  const id = (pointer?.children[0] ?? pointer)?.value;
  const hasId = ({ children }: JsonNode): boolean =>
    children.some(({ key, value }) => /id$/i.test(key) && value === id);
  const right = list.children.find(isMarked) ?? list.children.find(hasId);
  const choices = right
    ? [{ ...textOfChoice(right), key: "answer" }]
    : list.children
        .slice(0, mostItems)
        .map((choice, index) => ({ ...textOfChoice(choice), key: `choice ${index + 1}` }));
  return [...fields.filter((field) => field !== list && !(right && field === pointer)), ...choices];
}

/** A list beside only a name is a group of words. Beside a question or a number it is a quiz's choices. */
function isGroupOfWords(record: JsonNode, list: JsonNode): boolean {
  if (list.kind !== "list" || namesClues(list.key) || !list.children.every(isText)) return false;
  const [name, ...others] = record.children.filter((field) => field !== list && !/id$/i.test(field.key));
  const isOnlyNamed = name !== undefined && isText(name) && !isQuestion(name.value) && others.length === 0;
  return list.children.length > mostItems || isWrapperName(list.key) || isOnlyNamed;
}

/** The first record that has a nested value shows what each key is for. A list of puzzles is left as it is. */
export function flatRecords(records: JsonNode[]): JsonNode[] {
  const model = records.find(({ children }) => children.some(isContainer));
  if (!model) return records;
  const [choices, isAnswered] = [choicesOf(model)?.key, hasOwnAnswer(model)];
  const [list, ...others] = model.children.filter(isContainer);
  const isNamed = model.children.some(({ key }) => namesPuzzles(key));
  const isWords = !isNamed && others.length === 0 && isGroupOfWords(model, list!);
  const spread = (field: JsonNode): JsonNode | JsonNode[] => {
    if (!isContainer(field)) return field;
    const isKept = !isAnswered && choices === undefined && field.kind === "list" && namesPuzzles(field.key);
    return isKept ? field : leavesOf(field, field.key, !isNamed && model === records[0]);
  };
  return records.flatMap((record) => {
    const words = isWords && record.children.find(({ key }) => key === list!.key);
    const offered = record.children.find((field) => field.key === choices && isContainer(field));
    const fields = offered ? withChoices(record.children, offered) : record.children;
    if (!words || words.children.length === 0) return { ...record, children: fields.flatMap(spread) };
    const rest = record.children.filter((field) => field !== words).slice(0, mostItems);
    return words.children.map((word) => ({
      ...record,
      at: word.at,
      children: [...rest, { ...word, key: words.key }],
    }));
  });
}
