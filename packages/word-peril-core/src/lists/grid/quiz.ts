import type { Line } from "./lines";
import type { Row } from "./rows";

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
    rows.push({ cells: answer ? [text.replace(/^\d{1,4}[.)]\s+/, ""), answer] : [text], at });
    if (answer) index += choices.size + 1;
  }
  return rows;
}
