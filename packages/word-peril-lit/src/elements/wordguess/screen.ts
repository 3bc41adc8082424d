import { html, nothing, type TemplateResult } from "lit";
import { cluePicture } from "../../stage/clue-picture";
import { type GameView, keyboardOf, type Mark, shareGrid } from "word-peril-core/wordguess";
import type { WordguessStrings } from "../../locales/en";
import { button, leftBehindNotice } from "../../stage/controls";
import { dailyLines, spokenDate } from "../../stage/daily";
import { type DialogName, nameOfList, type Scene } from "./scene";

const capitals = (text: string, { alphabet }: GameView): string =>
  text.toLocaleUpperCase(alphabet?.language ?? "en");

// Rows are added as they are needed, so that tiles stay large.
const fewestRows = 6;
// With more tries than this, the oldest scroll off the top.
const mostRows = 12;

function spokenGuess({ word, marks }: GameView["guesses"][number], strings: WordguessStrings): string {
  return marks.map((mark, index) => strings.marked(word[index]!.toUpperCase(), mark)).join("; ");
}

function grid(view: GameView, { snapshot: { row: typed = "" }, strings }: Scene): TemplateResult {
  const { guesses, length, maxGuesses, phase, firstLetter } = view;
  const rows = Math.min(maxGuesses, mostRows, Math.max(fewestRows, guesses.length + 1));
  const first = Math.min(Math.max(0, guesses.length + 1 - rows), maxGuesses - rows);
  const tile = (row: number, column: number): TemplateResult => {
    const guess = guesses[row];
    const isOpen = row === guesses.length && phase === "guessing";
    const letter = (guess?.written ?? guess?.word)?.[column] ?? (isOpen ? typed[column] : undefined);
    const kind = guess?.marks[column] ?? (letter ? "typed" : isOpen ? "open" : "empty");
    return html`<span
      class="tile ${kind}"
      part="tile ${kind}-tile"
      .style=${`animation-delay:${column * 90}ms`}
      >${capitals(letter ?? (isOpen && column === 0 ? firstLetter : ""), view)}</span
    >`;
  };
  return html`<div class="grid-box" aria-hidden="true" .style=${`--rows:${rows};--columns:${length}`}>
      <div class="grid" part="board" translate="no">
        ${Array.from({ length: rows * length }, (_, index) => tile(first + Math.floor(index / length), index % length))}
      </div>
    </div>
    <ol class="spoken" aria-label=${strings.guesses}>
      ${guesses.map((guess) => html`<li>${spokenGuess(guess, strings)}</li>`)}
      <li>${strings.typing(typed.toUpperCase(), length)}</li>
    </ol>`;
}

function keyboard(view: GameView, { strings, press }: Scene): TemplateResult {
  const key = ({ letter, mark }: { letter: string; mark?: Mark }): TemplateResult => {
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
  return html`<div
    class="keyboard"
    part="keyboard"
    translate="no"
    role="group"
    aria-label=${strings.keyboard}
  >
    ${keyboardOf(view).map((row) => html`<div>${row.map(key)}</div>`)}
    <div class="wide">
      ${button({ name: "erase", label: strings.erase, repeats: true, press: () => press("Backspace"), disabled: view.phase !== "guessing" })}
      ${button({ name: enter, label: strings[enter], press: () => press("Enter"), primary: true })}
    </div>
  </div>`;
}

function prompt(view: GameView, { snapshot: { refusal, missing }, strings }: Scene): TemplateResult {
  const { result, phase, guesses, length } = view;
  const last = guesses.at(-1);
  const parts = [
    missing
      ? strings.missingLetter(capitals(missing.letter, view), missing.place)
      : refusal && (refusal === "wrong-length" ? strings.wrongLength(length) : strings.notAWord),
    result &&
      (result.solved
        ? strings.correct(result.points)
        : strings[guesses.length < view.maxGuesses ? "gaveUp" : "missed"](capitals(result.answer, view))),
    phase === "guessing" && strings.ask(guesses.length + 1, view.maxGuesses),
    phase === "over" && strings.summary(view.solved, view.numWords, view.score),
  ];
  const hint = last
    ? spokenGuess(last, strings)
    : `${view.firstLetter && `${strings.startsWith} ${view.firstLetter.toUpperCase()}. `}${strings.typing("", length)}`;
  return html`<p class="prompt ${refusal ? "problem" : ""}" part="prompt" role="status">
    <span class="spoken">${refusal ? nothing : `${hint}.`}</span> ${parts.filter(Boolean).join(" ")}
  </p>`;
}

function sharedText(view: GameView, scene: Scene): string {
  const day = new Date(view.day! * 86_400_000).toISOString().slice(0, 10);
  const tries = `${view.result?.solved ? view.guesses.length : "X"}/${view.maxGuesses}${view.hard ? "*" : ""}`;
  return `${scene.strings.name} ${day}, ${nameOfList(scene)}: ${tries}${scene.snapshot.daily?.isPractice ? ` (${scene.strings.replay})` : ""}\n${shareGrid(view)}`;
}

function ending(view: GameView, scene: Scene): TemplateResult {
  const { strings, isCopied, snapshot } = scene;
  const offersToday = snapshot.daily?.date !== snapshot.daily?.today;
  if (view.day !== undefined)
    return html`<pre class="share" role="img" aria-label=${strings.guesses}>${shareGrid(view)}</pre>
      ${dailyLines(snapshot, strings)}
      <p role="status">
        ${isCopied === undefined ? (offersToday ? strings.todayWaits : strings.comeBack) : isCopied ? strings.copied : strings.copyByHand}
      </p>
      <div class="row wide">
        ${button({ name: "copy", label: strings.copy, primary: true, press: () => scene.copy(sharedText(view, scene)) })}
        ${offersToday ? button({ name: "playToday", label: strings.playToday, press: () => scene.press("Enter") }) : nothing}
        ${snapshot.choices && dialogButton("pastDays", scene)}
      </div>`;
  return html`<ol class="words" part="words" tabindex="0" aria-label=${strings.statistic("words")}>
      ${view.words!.map(({ answer, solved, tries, points }) => html`<li><b class=${solved ? "found" : ""}>${capitals(answer, view)}</b> <span>${strings.wordResult(solved, tries, points)}</span></li>`)}
    </ol>
    <div class="row wide">
      ${button({ name: "newGame", label: strings.newGame, primary: true, press: () => scene.press("Enter") })}
    </div>`;
}

function dialogButton(name: DialogName, { snapshot, strings, dialogs, send, hasStatistics }: Scene): unknown {
  if (name === "settings" ? !snapshot.choices || snapshot.locked : name === "statistics" && !hasStatistics)
    return nothing;
  const press = (): void => {
    dialogs.open(name);
    if (name === "settings") send({ type: "refreshList" });
  };
  return button({ name, label: strings[name], press });
}

export const hardModeNote = ({ snapshot: { choices, view }, strings }: Scene): unknown =>
  choices && view && Boolean(choices.hard) !== Boolean(view.hard)
    ? html`<p class="muted" role="status">${strings.fromNextGame}</p>`
    : nothing;

export function loadingScreen(scene: Scene): TemplateResult {
  const { snapshot, strings, isCovered } = scene;
  const [failure] = snapshot.listStatus?.diagnostics ?? [];
  return html`<div class="screen" ?inert=${isCovered}>
    <div class="middle">
      <h2>${strings.name}</h2>
      <p role="status">${failure ? strings.diagnostic(failure) : strings.loading}</p>
      ${failure && html`<div class="row">${dialogButton("settings", scene)}</div>`}
    </div>
  </div>`;
}

export function playScreen(view: GameView, scene: Scene): TemplateResult {
  const {
    snapshot: { choices },
    strings,
    notice,
    dialogs,
  } = scene;
  const [isDaily, isOver] = [view.day !== undefined, view.phase === "over"];
  const { daily } = scene.snapshot;
  const dayName =
    daily && daily.date !== daily.today
      ? spokenDate(daily.date, scene.language, { dateStyle: "medium" })
      : strings.daily;
  const other = isDaily ? "moreWords" : "daily";
  return html`<div class="screen" ?inert=${scene.isCovered}>
    <div class="top">
      <p class="standing">
        <span class="muted one-line" part="title">${choices && nameOfList(scene)}</span>
        <b>${isDaily ? dayName : strings.wordCount(view.wordNumber, view.numWords)}</b
        ><b part="score">${strings.score(view.score)}</b>
        ${view.hard ? html`<span class="muted">${strings.hardMode}</span>` : nothing}
      </p>
      <div class="row">
        ${choices && !scene.snapshot.locked ? button({ name: other, label: strings[other], press: () => scene.send({ type: "choose", choices: { daily: !isDaily } }) }) : nothing}
        ${(["settings", "rules", "statistics"] as const).map((name) => dialogButton(name, scene))}
        ${button({ name: "giveUp", label: strings.giveUp, press: () => scene.send({ type: "giveUp" }), disabled: view.phase !== "guessing" })}
        ${isDaily ? nothing : button(dialogs.guarded({ name: "endGame", label: strings.endGame, press: () => scene.send({ type: "endGame" }), disabled: isOver }))}
      </div>
    </div>
    <div class="play">
      <div class="clued">
        ${cluePicture(isOver ? undefined : scene.snapshot.picture, strings.picture)}${grid(view, scene)}
      </div>
      <div class="side">
        ${isOver || !view.firstLetter ? nothing : html`<h2>${strings.startsWith} <span class="first">${capitals(view.firstLetter, view)}</span></h2>`}
        ${prompt(view, scene)} ${hardModeNote(scene)}
        ${
          isOver
            ? ending(view, scene)
            : html`${keyboard(view, scene)}
                <p class="legend muted">${strings.legend}</p>`
        }
      </div>
    </div>
    ${notice ? html`<p class="problem" part="notice" role="alert">${notice}</p>` : nothing}
    ${scene.openLeftBehind ? leftBehindNotice(strings, scene.openLeftBehind) : nothing}
  </div>`;
}
