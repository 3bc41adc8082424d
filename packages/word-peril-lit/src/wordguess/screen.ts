import { html, nothing, type TemplateResult } from "lit";
import type { GameView, Mark, Statistics } from "word-peril-core/wordguess";
import { button, leftBehindNotice } from "../stage/controls";
import { totalsRow } from "../stage/totals";
import type { Strings } from "./strings";

export interface Scene {
  view: GameView;
  strings: Strings;
  typed: string;
  refusal: string | undefined;
  notice: string | undefined;
  isCovered: boolean;
  /** A letter, Enter or Backspace. */
  press(key: string): void;
  endGame(): void;
  openLeftBehind: (() => void) | undefined;
  showStatistics(): void;
}

// With more tries than this, the oldest scroll off the top.
const mostRows = 12;
const keyRows = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

function spokenGuess({ word, marks }: GameView["guesses"][number], strings: Strings): string {
  return marks.map((mark, index) => strings.marked(word[index]!.toUpperCase(), mark)).join("; ");
}

function grid({ view, typed, strings }: Scene): TemplateResult {
  const { guesses, length, maxGuesses, phase, firstLetter } = view;
  const rows = Math.min(maxGuesses, mostRows);
  const first = Math.min(Math.max(0, guesses.length + 1 - rows), maxGuesses - rows);
  const tile = (row: number, column: number): TemplateResult => {
    const guess = guesses[row];
    const isOpen = row === guesses.length && phase === "guessing";
    const letter = guess?.word[column] ?? (isOpen ? typed[column] : undefined);
    const kind = guess?.marks[column] ?? (letter ? "typed" : isOpen ? "open" : "empty");
    return html`<span
      class="tile ${kind}"
      part="tile ${kind}-tile"
      .style=${`animation-delay:${column * 90}ms`}
      >${letter ?? (isOpen && column === 0 ? firstLetter : nothing)}</span
    >`;
  };
  return html`<div class="grid-box" aria-hidden="true">
      <div class="grid" part="board" .style=${`--rows:${rows};--columns:${length}`}>
        ${Array.from({ length: rows * length }, (_, index) => tile(first + Math.floor(index / length), index % length))}
      </div>
    </div>
    <ol class="spoken" aria-label=${strings.guesses}>
      ${guesses.map((guess) => html`<li>${spokenGuess(guess, strings)}</li>`)}
      <li>${strings.typing(typed.toUpperCase(), length)}</li>
    </ol>`;
}

function keyboard({ view, strings, press }: Scene): TemplateResult {
  const bestMark = (letter: string): Mark | undefined =>
    (["exact", "misplaced", "absent"] as const).find((mark) =>
      view.guesses.some(({ word, marks }) =>
        marks.some((each, index) => each === mark && word[index] === letter),
      ),
    );
  const key = (letter: string): TemplateResult => {
    const mark = bestMark(letter);
    return html`<button
      type="button"
      tabindex="-1"
      class="key ${mark ?? ""}"
      part="key"
      data-repeats
      aria-label=${mark ? strings.marked(letter.toUpperCase(), mark) : nothing}
      @click=${() => press(letter)}
    >
      ${letter.toUpperCase()}
    </button>`;
  };
  const enter = ({ guessing: "enter", between: "nextWord", over: "newGame" } as const)[view.phase];
  return html`<div class="keyboard" part="keyboard" role="group" aria-label=${strings.keyboard}>
    ${keyRows.map((row) => html`<div>${[...row].map(key)}</div>`)}
    <div class="wide">
      ${button({ name: "erase", label: strings.erase, repeats: true, press: () => press("Backspace"), disabled: view.phase !== "guessing" })}
      ${button({ name: enter, label: strings[enter], press: () => press("Enter"), primary: true })}
    </div>
  </div>`;
}

function prompt({ view, refusal, strings }: Scene): TemplateResult {
  const { result, phase, guesses, length } = view;
  const last = guesses.at(-1);
  const parts = [
    refusal && (refusal === "wrong-length" ? strings.wrongLength(length) : strings.notAWord),
    result && (result.solved ? strings.correct(result.points) : strings.missed(result.answer.toUpperCase())),
    phase === "guessing" && strings.ask(guesses.length + 1, view.maxGuesses),
    phase === "over" && strings.summary(view.solved, view.numWords, view.score),
  ];
  const hint = last
    ? spokenGuess(last, strings)
    : `${strings.startsWith} ${view.firstLetter.toUpperCase()}. ${strings.typing("", length)}`;
  return html`<p class="prompt ${refusal ? "problem" : ""}" part="prompt" role="status">
    <span class="spoken">${refusal ? nothing : `${hint}.`}</span> ${parts.filter(Boolean).join(" ")}
  </p>`;
}

export function playScreen(scene: Scene): TemplateResult {
  const { view, strings, notice } = scene;
  return html`<div class="screen" ?inert=${scene.isCovered}>
    <div class="top">
      <b>${strings.wordCount(view.wordNumber, view.numWords)}</b
      ><b part="score">${strings.score(view.score)}</b>
      <div class="row">
        ${button({ name: "statistics", label: strings.statistics, press: scene.showStatistics })}
        ${button({ name: "endGame", label: strings.endGame, press: scene.endGame, disabled: view.phase === "over" })}
      </div>
    </div>
    <div class="play">
      ${grid(scene)}
      <div class="side">
        <h2>${strings.startsWith} <span class="first">${view.firstLetter.toUpperCase()}</span></h2>
        ${prompt(scene)} ${keyboard(scene)}
        <p class="legend muted">${strings.legend}</p>
      </div>
    </div>
    ${notice ? html`<p class="problem" part="notice" role="alert">${notice}</p>` : nothing}
    ${scene.openLeftBehind ? leftBehindNotice(strings, scene.openLeftBehind) : nothing}
  </div>`;
}

export function statisticsChart({ tries, ...totals }: Statistics, strings: Strings): TemplateResult {
  const counts = Array.from(
    { length: Math.max(5, ...Object.keys(tries).map(Number)) },
    (_, index) => tries[index + 1] ?? 0,
  );
  const most = Math.max(1, ...counts);
  return html`${totalsRow(Object.entries(totals).map(([name, value]) => [strings.statistic(name as keyof typeof totals), value]))}
    <table class="chart" part="chart">
      <caption>
        ${strings.tries}
      </caption>
      ${counts.map(
        (count, index) =>
          html`<tr>
            <th scope="row">${index + 1}</th>
            <td><i .style=${`width:${(85 * count) / most}%`}></i>${count}</td>
          </tr>`,
      )}
    </table>`;
}
