import { note } from "../../text/note";
import type { Place } from "../diagnostics";
import type { Warn } from "../entries";
import { listLimits } from "../limits";
import { tooDeep, tooManyCells, tooManyPuzzles } from "../past-limits";
import { Tokens, type Token } from "./tokens";
import { createNode, type JsonNode } from "./tree";

interface Frame {
  node: JsonNode;
  /** The bracket that matches the opening one, even if the node has since changed its kind. */
  closer: string;
}

/**
 * Builds a tree from JSON that has mistakes. Where the brackets are wrong, it goes by the names:
 * text before a colon or a list starts a new clue, so no puzzle ends up under the wrong clue.
 */
class Parser {
  private readonly root = createNode("list", "", 0);
  private readonly frames: Frame[] = [{ node: this.root, closer: "" }];
  private name: Token | undefined;
  private comma: Token | undefined;
  private needsComma = false;
  private nodes = 0;
  private listedTexts = 0;

  constructor(
    private readonly tokens: Tokens,
    private readonly warn: Warn,
    private readonly locate: (at: number) => Place,
    private readonly isValid: boolean,
  ) {}

  private get top(): JsonNode {
    return this.frames[this.frames.length - 1]!.node;
  }

  private isIn(kind: JsonNode["kind"]): boolean {
    return this.frames.length > 2 && this.frames[this.frames.length - 2]!.node.kind === kind;
  }

  parse(): JsonNode[] {
    for (;;) {
      const token = this.tokens.next();
      switch (token.kind) {
        case "text":
        case "other":
          this.readScalar(token);
          break;
        case "{":
        case "[":
          this.readOpener(token);
          break;
        case "}":
        case "]":
          this.readCloser(token);
          break;
        case ",":
          if (this.name) this.dropName();
          else if (!this.needsComma && token.value === ",")
            this.warn(note("stray-character/comma", "This comma is one too many."), token.at);
          this.comma = token.value === "," && this.needsComma ? token : this.comma;
          this.needsComma = false;
          break;
        case ":":
          this.warn(note("stray-character/colon", "This colon does not belong here."), token.at);
          break;
        case "cut":
        case "end":
          this.readEnd(token);
          return this.root.children;
      }
    }
  }

  private expectComma({ at }: Token): void {
    if (this.needsComma && this.top !== this.root)
      this.warn(note("missing-comma", "A comma is missing before this."), at);
    this.needsComma = false;
    this.comma = undefined;
  }

  private add(kind: JsonNode["kind"], token: Token): JsonNode {
    this.expectComma(token);
    const { top } = this;
    const node = createNode(kind, this.name?.value ?? "", token.at, token.value);
    if (++this.nodes > listLimits.cells) throw tooManyCells();
    // Allow one row over the limit, for a table's header.
    if (top.children.push(node) > listLimits.puzzles + 1) throw tooManyPuzzles();
    if (top.kind === "list" && !this.isIn("list") && ++this.listedTexts > listLimits.puzzles + 1)
      throw tooManyPuzzles();
    this.name = undefined;
    return node;
  }

  private enter(node: JsonNode, at: number): void {
    if (this.frames.length > listLimits.depth) throw tooDeep(this.locate(at));
    this.frames.push({ node, closer: node.kind === "list" ? "]" : "}" });
  }

  private closeUnclosed(at: number): void {
    const { node, closer } = this.frames.pop()!;
    this.warn(
      note("missing-bracket/closing", "A closing {mark} is missing before this.", { mark: closer }),
      at,
    );
    // In `[["a", "b"]`, assume that the opening bracket was typed twice.
    if (node.kind === "list" && node.key && node.children.length === 1 && node.children[0]!.kind === "list") {
      node.children = node.children[0]!.children;
    }
  }

  private dropName(): void {
    this.warn(
      note("missing-value", 'Nothing follows "{text}", so it was left out.', { text: this.name!.value }),
      this.name!.at,
    );
    this.name = undefined;
  }

  private isName(token: Token): boolean {
    const next = this.tokens.peek();
    if (next === ":") return true;
    if (this.name || this.isValid) return false;
    const opener = next === "," ? this.tokens.peekSecond() : next;
    if (this.top.kind === "list") return token.kind === "text" && opener === "[" && this.isIn("object");
    if (opener === "[" || (opener === "{" && !this.isIn("list"))) return true;
    if (this.top.children.length === 0 && (next === "," || next === "}") && !this.isIn("list")) return false;
    return this.isIn("list") || (this.tokens.isQuoteNext(token) && this.top.children.at(-1)?.kind !== "list");
  }

  private readScalar(token: Token): void {
    if (this.isName(token)) return this.readName(token);
    if (!this.name && this.top.kind === "object") this.resumeList(token);
    else if (this.top === this.root && this.root.children.length > 0) this.resumeList(token);
    this.add(token.kind as "text" | "other", token);
    this.needsComma = true;
  }

  private readName(token: Token): void {
    if (this.name) this.dropName();
    const separator = this.tokens.peek();
    if (separator === ":" || separator === ",") this.tokens.next();
    const holdsList = this.tokens.peek() === "[";
    while (this.top.kind === "list") this.makeRoomForName(token, holdsList);
    this.expectComma(token);
    if (separator !== ":")
      this.warn(note("missing-colon", 'A colon is missing after "{text}".', { text: token.value }), token.at);
    // In `"sport:" [` the colon has slipped inside the quotes.
    this.name = separator === ":" ? token : { ...token, value: token.value.replace(/:$/, "") };
  }

  /** A name cannot stand in a list, so some bracket before it is missing, extra or of the wrong kind. */
  private makeRoomForName(token: Token, holdsList: boolean): void {
    const { top } = this;
    const previous = top.children.at(-1);
    if (top === this.root && previous?.kind === "object") {
      this.warn(note("stray-bracket/early", "A } before this closes the file too early."), token.at);
      this.enter(previous, token.at);
    } else if (top !== this.root && !previous && holdsList) {
      this.warn(note("wrong-bracket/clues", "Clues belong between { and }, not [ and ]."), top.at);
      top.kind = "object";
    } else if (this.frames.length > 2 && (holdsList || previous?.kind === "text")) {
      this.closeUnclosed(token.at);
    } else {
      this.warn(note("missing-bracket/opening", "An opening { is missing before this."), token.at);
      this.enter(this.add("object", token), token.at);
    }
  }

  /** Text with no name, outside any list, belongs to the list before it. */
  private resumeList(token: Token): void {
    if (this.top.children.length === 0) {
      this.warn(note("wrong-bracket/puzzles", "Puzzles belong between [ and ], not { and }."), this.top.at);
      this.top.kind = "list";
      return;
    }
    while (this.top.kind === "object" || this.top === this.root) {
      const previous = this.top.children.at(-1) ?? this.add("list", token);
      if (previous.kind === "text" || previous.kind === "other") {
        Object.assign(previous, { kind: "list", children: [{ ...previous, key: "" }] });
      }
      this.enter(previous, token.at);
    }
    this.warn(
      note(
        "stray-bracket/outside",
        '"{text}" stands outside any list. It was read with the puzzles before it.',
        {
          text: token.value,
        },
      ),
      token.at,
    );
  }

  private readOpener(token: Token): void {
    if (this.top.kind === "object" && !this.name) {
      if (this.isIn("list") && this.top.children.length > 0) this.closeUnclosed(token.at);
      else if (token.kind === "{")
        return this.warn(
          note("stray-bracket/nameless", "This { has no name before it. It was skipped."),
          token.at,
        );
      else this.warn(note("missing-clue/list", "This list has no clue before it."), token.at);
    }
    this.enter(this.add(token.kind === "[" ? "list" : "object", token), token.at);
  }

  private readCloser(token: Token): void {
    if (this.name) this.dropName();
    if (this.frames.at(-1)!.closer !== token.kind) {
      if (!this.isIn(token.kind === "]" ? "list" : "object")) {
        return this.warn(
          note("stray-bracket/idle", "This {mark} closes nothing. It was skipped.", { mark: token.kind }),
          token.at,
        );
      }
      // If a comma follows, take this } as a mistyped ] rather than the end of the outer object.
      const isRecord = this.frames.length > 3 && this.frames.at(-3)!.node.kind === "list";
      if (token.kind === "}" && this.tokens.peek() === "," && !isRecord)
        this.warn(note("wrong-bracket", "This } should be a ]."), token.at);
      else this.closeUnclosed(token.at);
    }
    if (this.comma)
      this.warn(note("trailing-comma", "The last item needs no comma after it."), this.comma.at);
    this.comma = undefined;
    this.frames.pop();
    this.needsComma = true;
  }

  private readEnd(token: Token): void {
    const closers = this.frames
      .map(({ closer }) => closer)
      .reverse()
      .join("");
    const lost = token.kind === "cut" ? token : this.name;
    if (lost && !closers)
      this.warn(
        note("stray-character/after", '"{text}" stands after the end. It was left out.', {
          text: lost.value,
        }),
        lost.at,
      );
    else if (lost)
      this.warn(
        note("cut-off/inside", 'The file looks cut off: it ends at "{text}", which was left out.', {
          text: lost.value,
        }),
        lost.at,
      );
    else if (closers)
      this.warn(
        note(
          "cut-off/end",
          "The file ends without its closing {mark}. It may be cut off: check that the last puzzle is there.",
          { mark: closers },
        ),
        token.at,
      );
  }
}

/** The values in a text: one, unless it has a record on each line. */
export function parseJson(
  text: string,
  warn: Warn,
  locate: (at: number) => Place,
  isValid: boolean,
): JsonNode[] {
  return new Parser(new Tokens(text.trimEnd(), warn), warn, locate, isValid).parse();
}
