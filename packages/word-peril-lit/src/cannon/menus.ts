import { html, nothing, type TemplateResult } from "lit";
import type { GameView, Level } from "word-peril-core/cannon";
import { readFile } from "../lists/read-bytes";
import { button, closeButton, panel } from "../stage/controls";
import { checkbox, field, select } from "../stage/fields";
import { minutesAndSeconds } from "../stage/strings";
import { totalsRow } from "../stage/totals";
import { modes, type Choices } from "./choices";
import type { Strings } from "./strings";

export type Screen = "welcome" | "help" | "list" | "game" | "closed";

/** What every screen is drawn from, and can do. */
export interface Scene {
  strings: Strings;
  choices: Choices;
  show(screen: Screen): void;
  play(): void;
  exit(): void;
}

function listReport({ choices: { own }, strings }: Scene, most: number): TemplateResult {
  return html`<div role="status">
    <b>${strings.listSize(own.items.length)}</b>
    ${own.diagnostics.slice(0, most).map((each) => html`<p class=${each.severity === "error" ? "problem" : "muted"}>${strings.diagnostic(each)}</p>`)}
  </div>`;
}

export function welcomeScreen(scene: Scene): TemplateResult {
  const { strings, choices } = scene;
  const levels = ["1", "2", "3"].map((level): [string, string] => [level, strings.levelName(Number(level))]);
  const rename = ({ target }: Event): void => choices.set({ name: (target as HTMLInputElement).value });
  return html`<div class="card">
    <h2 class="logo">${strings.name.split(" ").map((word) => html`<span>${word}</span> `)}</h2>
    <div class="row big">
      ${button({ name: "play", label: strings.play, primary: true, press: scene.play })}
      ${button({ name: "howToPlay", label: strings.howToPlay, press: () => scene.show("help") })}
    </div>
    <div class="fields">
      ${field(
        strings.mode,
        select(
          choices.mode,
          modes.map((mode) => [mode, strings[mode]]),
          (mode) => choices.set({ mode }),
        ),
      )}
      ${field(
        strings.level,
        select(String(choices.level), levels, (level) => choices.set({ level: Number(level) as Level })),
      )}
      ${field(strings.playerName, html`<input part="input" class="name" maxlength="30" autocomplete="off" .value=${choices.name} @input=${rename} />`)}
      <div class="field">
        ${field(
          strings.aimAssist,
          checkbox(choices.aimAssist, (aimAssist) => choices.set({ aimAssist })),
        )}
        ${field(
          strings.sound,
          checkbox(choices.sound, (sound) => choices.set({ sound })),
        )}
      </div>
    </div>
    ${choices.mode === "own" ? html`<div class="row">${listReport(scene, 1)}${button({ name: "editList", label: strings.editList, press: () => scene.show("list") })}</div>` : nothing}
    <p class="best" part="high-score">${strings.highScore(choices.highScore)}</p>
  </div>`;
}

export function helpScreen({ strings, show }: Scene): TemplateResult {
  return html`<div class="card">
    <div class="field">
      ${button({ ...closeButton(strings, () => show("welcome")), name: "back", label: strings.back })}
      <h2>${strings.howToPlay}</h2>
    </div>
    <ol class="steps">
      ${strings.instructionsText().map((step) => html`<li>${step}</li>`)}
    </ol>
  </div>`;
}

export function listScreen(scene: Scene, pickFile: () => void): TemplateResult {
  const { strings, choices } = scene;
  const openFile = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) choices.openFile(await readFile(input.files[0]));
    input.value = "";
  };
  const body = html`<label for="list">${strings.listHelp}</label>
    <textarea
      id="list"
      part="input"
      rows="9"
      spellcheck="false"
      ?disabled=${!choices.draft}
      .value=${choices.draft?.text ?? ""}
      @input=${({ target }: Event) => choices.type((target as HTMLTextAreaElement).value)}
    ></textarea>
    <input type="file" hidden @change=${openFile} />
    ${listReport(scene, 1001)}`;
  return panel(strings.own, body, [
    { name: "fromFile", label: strings.fromFile, press: pickFile },
    closeButton(strings, () => scene.show("welcome")),
  ]);
}

export function gameOverScreen(
  view: GameView,
  isBest: boolean,
  { strings, choices, play, show, exit }: Scene,
): TemplateResult {
  const figures: Parameters<typeof totalsRow>[0] = [
    [strings.score, view.score],
    [strings.time, minutesAndSeconds(view.seconds)],
    [strings.wordsPerMinute, Math.round(view.wordsPerMinute)],
    [strings.accuracy, `${Math.round(view.accuracy * 100)}%`],
  ];
  return html`<div class="card">
    <div class="results" role="alert">
      <h2>${strings.gameOver}</h2>
      <p class="best" part="high-score">
        ${isBest ? strings.newHighScore : strings.highScore(choices.highScore)}
      </p>
      ${totalsRow(figures)}
      <p>${strings.mistyped(view.mistyped)}</p>
    </div>
    <div class="row big">
      ${button({ name: "playAgain", label: strings.playAgain, primary: true, press: play })}
      ${button({ name: "mainMenu", label: strings.mainMenu, press: () => show("welcome") })}
      ${button({ name: "exit", label: strings.exit, press: exit })}
    </div>
  </div>`;
}

export function closedScreen({ strings, show }: Scene): TemplateResult {
  return html`<div class="card">
    <h2>${strings.closed}</h2>
    <div class="row big">
      ${button({ name: "reopen", label: strings.reopen, press: () => show("welcome") })}
    </div>
  </div>`;
}
