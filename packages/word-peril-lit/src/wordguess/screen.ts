import { html, nothing, type TemplateResult } from "lit";
import { shareGrid, type GameView, type Mark } from "word-peril-core/wordguess";
import { button, leftBehindNotice } from "../stage/controls";
import type { Strings } from "./strings";
import { rowOf, capitals, keyRows } from "./typing";

export type PanelName = "settings" | "rules" | "statistics" | "editor";

export interface Scene {
  view: GameView;
  strings: Strings;
  listName: string;
  typed: string;
  refusal: string | undefined;
  notice: string | undefined;
  /** What came of copying the day's grid. */
  isCopied: boolean | undefined;
  isCovered: boolean;
  /** A letter, Enter or Backspace. */
  press(key: string): void;
  send(command: { type: "giveUp" | "endGame" }): void;
  open(panel: PanelName): void;
  setDaily(daily: boolean): void;
  copy(): void;
  openLeftBehind: (() => void) | undefined;
}

// With more tries than this, the oldest scroll off the top.
const mostRows = 12;

function spokenGuess({ word, marks }: GameView["guesses"][number], strings: Strings): string {
  return marks.map((mark, index) => strings.marked(word[index]!.toUpperCase(), mark)).join("; ");
}

function grid({ view, typed: keys, strings }: Scene): TemplateResult {
  const typed = rowOf(keys, view);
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
      >${capitals(letter ?? (isOpen && column === 0 ? firstLetter : ""), view)}</span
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
      aria-label=${mark ? strings.marked(capitals(letter, view), mark) : nothing}
      @click=${() => press(letter)}
    >
      ${capitals(letter, view)}
    </button>`;
  };
  const enter = view.phase === "guessing" ? "enter" : "nextWord";
  return html`<div class="keyboard" part="keyboard" role="group" aria-label=${strings.keyboard}>
    ${keyRows(view).map((row) => html`<div>${[...row].map(key)}</div>`)}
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
    result &&
      (result.solved
        ? strings.correct(result.points)
        : strings[guesses.length < view.maxGuesses ? "gaveUp" : "missed"](capitals(result.answer, view))),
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

function ending(scene: Scene): TemplateResult {
  const { view, strings, isCopied } = scene;
  if (view.day !== undefined)
    return html`<pre class="share" role="img" aria-label=${strings.guesses}>${shareGrid(view)}</pre>
      <p role="status">
        ${isCopied === undefined ? strings.comeBack : isCopied ? strings.copied : strings.copyByHand}
      </p>
      <div class="row wide">
        ${button({ name: "copy", label: strings.copy, primary: true, press: scene.copy })}
      </div>`;
  return html`<ol class="words" part="words" tabindex="0" aria-label=${strings.statistic("words")}>
      ${view.words!.map(({ answer, solved, tries, points }) => html`<li><b class=${solved ? "found" : ""}>${capitals(answer, view)}</b> <span>${strings.wordResult(solved, tries, points)}</span></li>`)}
    </ol>
    <div class="row wide">
      ${button({ name: "newGame", label: strings.newGame, primary: true, press: () => scene.press("Enter") })}
    </div>`;
}

export function playScreen(scene: Scene): TemplateResult {
  const { view, strings, notice } = scene;
  const [isDaily, isOver] = [view.day !== undefined, view.phase === "over"];
  const other = isDaily ? "moreWords" : "daily";
  return html`<div class="screen" ?inert=${scene.isCovered}>
    <div class="top">
      <p class="standing">
        <span class="muted one-line" part="title">${scene.listName}</span>
        <b>${isDaily ? strings.daily : strings.wordCount(view.wordNumber, view.numWords)}</b
        ><b part="score">${strings.score(view.score)}</b>
      </p>
      <div class="row">
        ${button({ name: other, label: strings[other], press: () => scene.setDaily(!isDaily) })}
        ${(["settings", "rules", "statistics"] as const).map((name) => button({ name, label: strings[name], press: () => scene.open(name) }))}
        ${button({ name: "giveUp", label: strings.giveUp, press: () => scene.send({ type: "giveUp" }), disabled: view.phase !== "guessing" })}
        ${isDaily ? nothing : button({ name: "endGame", label: strings.endGame, press: () => scene.send({ type: "endGame" }), disabled: isOver })}
      </div>
    </div>
    <div class="play">
      ${grid(scene)}
      <div class="side">
        ${isOver ? nothing : html`<h2>${strings.startsWith} <span class="first">${capitals(view.firstLetter, view)}</span></h2>`}
        ${prompt(scene)}
        ${
          isOver
            ? ending(scene)
            : html`${keyboard(scene)}
                <p class="legend muted">${strings.legend}</p>`
        }
      </div>
    </div>
    ${notice ? html`<p class="problem" part="notice" role="alert">${notice}</p>` : nothing}
    ${scene.openLeftBehind ? leftBehindNotice(strings, scene.openLeftBehind) : nothing}
  </div>`;
}
