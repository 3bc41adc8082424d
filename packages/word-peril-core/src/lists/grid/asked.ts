// Splits lines whose own form shows which part is the answer, such as questions and sums.
import { kindOf, namesClues, namesPuzzles } from "./column-names";
import { isQuestion, isTermAndMeaning } from "./likeness";
import type { Line } from "./lines";
import type { Pair } from "./marks";
import type { Row } from "./rows";

/** The clue, and then the answer. */
type Asked = Pick<Row, "cells" | "role">;

/**
 * Splits a question from its answer at the last question mark, since it may hold other punctuation.
 */
export function splitQuestion(text: string): Pair | undefined {
  const end = text.lastIndexOf("?") + 1;
  const rest = text.slice(end, end + 500);
  if (end < 2 || !/^[ \xa0]/.test(rest)) return undefined;
  const answer = rest
    .trim()
    .replace(/^(?:[-–—=:>→]+ +|[=:→]+|(?:a|answer): *)/i, "")
    .replace(/^\((.*)\)$/, "$1");
  return answer ? [text.slice(0, end).replace(/^q\d*[:.] +/i, ""), answer] : undefined;
}

/** Splits a question, a sum, or a word and its meaning, into a clue and an answer. */
export function splitAsked(text: string): Asked | undefined {
  const question = splitQuestion(text);
  if (question) return { cells: question };
  const found = /=|: (?![\d.,]+ =)/.exec(text.slice(0, 500));
  if (!found?.index) return undefined;
  const [first, second] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
  return found[0] !== "=" && isTermAndMeaning(first, second)
    ? { cells: [second, first], role: "meaning" }
    : { cells: [first, second] };
}

function labelled(text: string): { side?: "clue" | "answer"; isMeaning?: boolean; rest: string } {
  const [whole, label = ""] = /^(\p{L}{0,15})(?: ?\d+)? ?:\s*|^(?=[QA]\d*[.)] )/u.exec(text) ?? [];
  if (whole === undefined) return { rest: text };
  if (!whole) return { side: text.startsWith("Q") ? "clue" : "answer", rest: text.replace(/^\S+ +/, "") };
  const side =
    /^q?$/i.test(label) || namesClues(label)
      ? "clue"
      : /^(a|ans)$/i.test(label) || namesPuzzles(label)
        ? "answer"
        : undefined;
  return {
    side,
    isMeaning: !label || kindOf(label) === "meaning",
    rest: side ? text.slice(whole.length) : text,
  };
}

/** Joins `Q:` over `A:`, `Word:` over `Meaning:`, and a term over `: its meaning`. */
export function joinLabelled(lines: readonly Line[]): Row[] {
  const rows: Row[] = [];
  for (let index = 0; index < lines.length; index++) {
    const { text, at } = lines[index]!;
    const [first, second] = [labelled(text), labelled(lines[index + 1]?.text ?? "")];
    const isPair =
      second.side &&
      (first.side
        ? first.side !== second.side
        : second.side === "answer"
          ? isQuestion(text)
          : !text.includes(":"));
    const [clue, answer] = second.side === "answer" ? [first, second] : [second, first];
    rows.push(
      isPair
        ? { cells: [clue.rest, answer.rest], at, role: clue.isMeaning ? "meaning" : undefined }
        : { cells: [text], at },
    );
    if (isPair) index++;
  }
  return rows;
}
