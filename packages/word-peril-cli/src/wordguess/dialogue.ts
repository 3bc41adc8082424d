import { createInterface } from "node:readline";
import type { GameError } from "word-peril-core";
import type { GameView, Mark, Session } from "word-peril-core/wordguess";
import { printable } from "../terminal";
import { paint } from "./paint";

function cell(mark: Mark, letter: string): string {
  const text = { exact: letter, misplaced: `${letter}*`, absent: "_" }[mark];
  return paint(mark, text) + " ".repeat(3 - text.length);
}

function apologyFor({ code, message }: GameError, length: number): string {
  if (code === "missing-letter") return `Sorry! ${message}`;
  if (code !== "wrong-length") return "Sorry, not a word!";
  return `Sorry, not ${/^(8.?|11|18)$/.test(String(length)) ? "an" : "a"} ${length}-letter word!`;
}

function promptFor({ guesses, bestHint, maxGuesses, length }: GameView, refusal?: GameError): string {
  const last = guesses.at(-1);
  const hint =
    last && !refusal
      ? last.marks.map((mark, index) => cell(mark, last.word[index]!))
      : bestHint.map((letter) => cell(letter ? "exact" : "absent", letter ?? ""));
  const apology = refusal ? `${apologyFor(refusal, length)} ` : "";
  const attempt = guesses.length + 1;
  return `${hint.join("")}${apology}${attempt === maxGuesses ? "Your last guess? " : `Your guess (${attempt}/${maxGuesses})? `}`;
}

const write = (line: string): void => void process.stdout.write(`${line}\n`);

/** Plays until the last word, the end of the input or Ctrl+C, and sums up. */
export async function playDialogue({ getSnapshot, send }: Session): Promise<void> {
  const { stdin, stdout } = process;
  const reader = createInterface({
    input: stdin,
    output: stdout,
    terminal: Boolean(stdin.isTTY && stdout.isTTY),
    crlfDelay: Infinity,
  });
  const lines = reader[Symbol.asyncIterator]();
  let isInterrupted = false;
  const interrupt = (): void => {
    isInterrupted = true;
    reader.close();
  };
  reader.on("SIGINT", interrupt);
  process.on("SIGINT", interrupt);

  let refusal: GameError | undefined;
  let { view } = getSnapshot();
  for (; view.phase !== "over"; { view } = getSnapshot()) {
    if (view.guesses.length === 0 && !refusal) write(`Word ${view.wordNumber}/${view.numWords}:`);
    reader.setPrompt(promptFor(view, refusal));
    if (reader.terminal && !isInterrupted) reader.prompt();
    else stdout.write(reader.getPrompt());
    const line = await lines.next();
    if (line.done || isInterrupted) {
      write("\n");
      break;
    }
    // Echo piped input, which no terminal shows. Otherwise the prompts would run on in one line.
    if (!stdin.isTTY || !stdout.isTTY) write(printable(line.value));
    refusal = send({ type: "guess", word: line.value });
    const { result, phase } = getSnapshot().view;
    if (!result) continue;
    write(
      result.solved
        ? `${paint("exact", `Correct (${result.points} points)!`)}\n`
        : `${paint("wrong", "Chances used up.")} The correct word is: ${result.answer}\n`,
    );
    if (phase === "between") send({ type: "nextWord" });
  }
  reader.close();
  // An open pipe would keep the process waiting for input that is no longer wanted.
  stdin.destroy();
  write(`Number of words guessed correctly: ${view.solved}/${view.numWords}`);
  write(`Final score: ${view.score}`);
}
