import { isQuestion } from "./likeness";
import type { Line } from "./lines";
import type { Row } from "./rows";

const questionNumber = /^\d{1,4}[.)]\s+/;
const choice = /^\(?([a-h1-8])[.)]\s+(.+)/i;
const pointer = /^(?:[\p{L} ]{1,20}:\s*)?\(?([a-h1-8])(?:[.)].*)?$/iu;

/** Joins a question, its numbered choices, and a line that names the right one, into a question and its answer. */
export function joinQuiz(lines: readonly Line[]): Row[] {
  const rows: Row[] = [];
  for (let index = 0; index < lines.length; index++) {
    const { text, at } = lines[index]!;
    const choices = new Map<string, string>();
    for (const line of lines.slice(index + 1, index + 9)) {
      const [, label, answer] = choice.exec(line.text) ?? [];
      if (!label || choices.has(label.toUpperCase())) break;
      choices.set(label.toUpperCase(), answer!);
    }
    const [, label = ""] = pointer.exec(lines[index + choices.size + 1]?.text ?? "") ?? [];
    const answer = choices.size > 1 && choices.get(label.toUpperCase());
    rows.push({ cells: answer ? [text.replace(questionNumber, ""), answer] : [text], at });
    if (answer) index += choices.size + 1;
  }
  return rows;
}

const choiceLabel = /^(?:[-*+•] +)?(?:\[ \] +|\(?[a-h][.)] +)?/i;
// The ways in which the right choice is marked where it stands. Each captures the choice.
const ticks = [
  /^\[[x*]\] +(.+)/i,
  /^\*([^*]+)$/,
  /^\*\*([^*]+)\*\*$/,
  /^([^*]+?) ?(?:[✓✔✅]\ufe0f?|\(correct\)|\*)$/i,
];

function tickedChoice(text: string): string | undefined {
  const choice = text.slice(0, 500).replace(choiceLabel, "");
  return ticks
    .map((tick) => tick.exec(choice)?.[1])
    .find(Boolean)
    ?.replace(choiceLabel, "");
}

/** Joins a question with the choices that are marked under it. A question with no such choice stays alone. */
export function joinTicked(lines: readonly Line[]): Row[] {
  const rows: Row[] = [];
  for (const { text, at } of lines) {
    const plain = text.slice(0, 1000).replace(/^#+ |\*\*/g, "");
    const [asked, answer, row] = [plain.replace(questionNumber, ""), tickedChoice(text), rows.at(-1)];
    if (asked !== plain || isQuestion(asked)) rows.push({ cells: [asked], at });
    else if (row && answer && row.cells.length === 1) row.cells.push(answer);
    else if (row && answer) (row.others ??= []).push(answer);
  }
  return rows;
}
