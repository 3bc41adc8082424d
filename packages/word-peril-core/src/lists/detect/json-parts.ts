// Finds the lists in a JSON file, however deep they lie among its other content.
import { isSureHeader, kindOf, namedColumns, namesClues, namesPuzzles } from "../grid/column-names";
import { isCommonCategory, isQuestion, share } from "../grid/likeness";
import { createNode, isContainer, isText, type JsonNode } from "../json/tree";
import {
  areMostlyPages,
  arePages,
  areRows,
  isGlossary,
  isMetadataName,
  isTitleName,
  isWrapperName,
} from "./json-shapes";

export interface JsonPart {
  form: "texts" | "rows" | "glossary" | "records";
  /** The key that it stands under. */
  name: string;
  /** The name of the group that it is in, which is the clue where it has no other. */
  group: string;
  items: JsonNode[];
  /** It is what an object has beside its lists. In a file with no table, each of these is a clue with one puzzle. */
  isLoose?: boolean;
}

const sampled = (nodes: JsonNode[]): JsonNode[] => nodes.slice(0, 200);
const keysOf = ({ children }: JsonNode): string[] => sampled(children).map(({ key }) => key);
const isObject = ({ kind }: JsonNode): boolean => kind === "object";
const isId = (key: string): boolean => /\d/.test(key);

const asks = ({ children }: JsonNode): boolean =>
  sampled(children).some(
    ({ key, value }) => (kindOf(key) === "question" && !/s$/i.test(key)) || isQuestion(value),
  );

export const hasOwnAnswer = ({ children }: JsonNode): boolean =>
  sampled(children).some((field) => !isContainer(field) && namesPuzzles(field.key));

export const isChoicesName = (key: string): boolean =>
  /(options|choices|answers|alternatives|opciones|optionen|choix|propositions)$/i.test(key) &&
  !/wrong|incorrect|accepted|other/i.test(key);

/** Whether an object only groups records, as a unit does its cards. A record may have a few examples too. */
function isGroup(node: JsonNode): boolean {
  const holdsRecords = ({ key, kind, children }: JsonNode): boolean =>
    kind === "list" &&
    children[0]?.kind === "object" &&
    !children[0].children.some(({ value }) => isChoicesName(key) && /^(true|false)$/.test(value)) &&
    (children.length > 2 || isWrapperName(key) || /^(questions|cards)$/i.test(key) || namesPuzzles(key));
  return node.children.some(holdsRecords) && !hasOwnAnswer(node) && !asks(node);
}

function nameOfGroup({ key, children }: JsonNode): string {
  const texts = sampled(children).filter(isText);
  const named =
    texts.find(({ key }) => namesClues(key) && kindOf(key) !== "meaning") ??
    texts.find(({ key }) => isTitleName(key));
  return (named ?? texts.find(({ key }) => !/id$/i.test(key)))?.value ?? key;
}

/** Records have single values under the same keys. A list of `.peril` files has neither. */
function areRecords({ kind, children: items }: JsonNode): boolean {
  const [first] = items;
  if (
    !first ||
    !items.every(isObject) ||
    share(sampled(items), (item) => !item.children.every(isContainer) || asks(item)) < 0.5
  )
    return false;
  if (kind === "list" && keysOf(first).some(kindOf)) return items.length > 1 || !isGlossary(first);
  const [key = ""] = keysOf(first);
  return items.length > 1 && share(sampled(items), (item) => keysOf(item).includes(key)) > 0.8;
}

const isWordMap = (node: JsonNode): boolean =>
  isGlossary(node) ||
  (isObject(node) &&
    node.children.length > 1 &&
    node.children.every(isText) &&
    !keysOf(node).some((key) => isCommonCategory(key) || key.startsWith("$")) &&
    namedColumns(keysOf(node)).puzzle === undefined);

/** Records that stand under keys. Each key is the word, or else names the record's group. */
function keyedParts({ key: name, children: items }: JsonNode, group: string): JsonPart[] {
  const isAnswered = asks(items[0]!) || keysOf(items[0]!).some(namesPuzzles);
  if (share(sampled(items), ({ key }) => isId(key)) > 0.5) return [{ form: "records", name, group, items }];
  if (isAnswered) return items.map((item) => ({ form: "records", name, group: item.key, items: [item] }));
  const withKey = (item: JsonNode): JsonNode => ({
    ...item,
    children: [createNode("text", "word", item.at, item.key), ...item.children],
  });
  return [{ form: "records", name, group, items: items.map(withKey) }];
}

/** Lists of one length whose keys name columns, such as `words` and `hints`, as the records that they stand for. */
function zipped({ kind, children }: JsonNode): JsonNode[] | undefined {
  const lists = children.filter(isContainer);
  const length = lists[0]?.children.length;
  const areColumns =
    kind === "object" &&
    lists.length > 1 &&
    lists.length < 10 &&
    lists.every(
      (list) => list.kind === "list" && list.children.length === length && !list.children.some(isContainer),
    ) &&
    lists.every(({ key }) => kindOf(key) && !isCommonCategory(key)) &&
    isSureHeader(lists.map(({ key }) => key));
  if (!areColumns || !length) return undefined;
  return lists[0]!.children.map(({ at }, row) => ({
    ...createNode("object", "", at),
    children: lists.map(({ key, children }) => ({ ...children[row]!, key })),
  }));
}

export function findParts(node: JsonNode, outer = ""): JsonPart[] {
  const { key: name, kind, children: items } = node;
  if (!isContainer(node)) return [];
  const group = isWrapperName(name) || kindOf(name) || /^cards$/i.test(name) ? outer : name || outer;
  const part = (form: JsonPart["form"], members = items): JsonPart[] => [
    { form, name, group, items: members },
  ];
  if (areRows(node)) return part("rows");
  if (isWordMap(node)) return part("glossary");
  const columns = zipped(node);
  if (columns) return part("records", columns);
  if (kind === "list" && items.every(isObject) && (arePages(items) || areMostlyPages(items)))
    return part(
      "glossary",
      items.flatMap(({ children }) => children),
    );
  if (areRecords(node) && share(sampled(items), isGroup) <= 0.5)
    return kind === "list" ? part("records") : keyedParts(node, group);
  if (kind === "list" && (items.length === 0 || !items.every(isContainer))) return part("texts");
  const inner = items.flatMap((item) => {
    if (!isGroup(item)) return findParts(item, group);
    const own = nameOfGroup(item) || group;
    return item.children.flatMap((field) => findParts(field, own));
  });
  const texts = name ? items.filter(isText) : [];
  const isLoose = texts.some(({ key }) => !isMetadataName(key));
  return isLoose ? [{ form: "glossary", name, group, items: texts, isLoose }, ...inner] : inner;
}
