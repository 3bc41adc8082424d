import { listLimits } from "../limits";
import { tooDeep, tooManyCells, tooManyPuzzles } from "../past-limits";

/** A JSON value that keeps its place, its order and its repeated keys, which `JSON.parse` does not. */
export interface JsonNode {
  kind: "text" | "other" | "list" | "object";
  /** Its name, if it is in an object. */
  key: string;
  value: string;
  children: JsonNode[];
  at: number;
}

export const isText = ({ kind }: JsonNode): boolean => kind === "text";
export const isContainer = ({ kind }: JsonNode): boolean => kind === "list" || kind === "object";

// Leaves share one empty list: there can be millions of them.
const noChildren = Object.freeze([]) as never[];

export function createNode(kind: JsonNode["kind"], key: string, at: number, value = ""): JsonNode {
  return { kind, key, value, children: kind === "list" || kind === "object" ? [] : noChildren, at };
}

/** The tree of a value that is already parsed. Each `at` only keeps the order. A cycle ends as nesting that is too deep. */
export function treeOfValue(root: unknown): JsonNode {
  let count = 0;
  function convert(value: unknown, key: string, depth: number): JsonNode {
    if (++count > listLimits.cells) throw tooManyCells();
    if (typeof value === "string") return createNode("text", key, count, value);
    if (typeof value !== "object" || value === null) return createNode("other", key, count, String(value));
    if (depth > listLimits.depth) throw tooDeep();
    const node = createNode(Array.isArray(value) ? "list" : "object", key, count);
    if (Array.isArray(value)) {
      if (value.length > listLimits.puzzles + 1) throw tooManyPuzzles();
      node.children = Array.from(value, (item) => convert(item, "", depth + 1));
    } else {
      const members = Object.entries(value).filter(([, member]) => member !== undefined);
      node.children = members.map(([name, member]) => convert(member, name, depth + 1));
    }
    return node;
  }
  return convert(root, "", 1);
}
