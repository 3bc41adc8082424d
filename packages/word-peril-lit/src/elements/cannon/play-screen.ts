import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Action, GameEvent } from "word-peril-core/cannon";
import type { DialogController } from "../../controllers/dialogs";
import type { CannonStrings } from "../../locales/en";
import { button } from "../../stage/controls";
import { minutesAndSeconds } from "../../stage/labels";
import { keyboard } from "./keyboard";
import { subjectOf } from "./report-tables";
import type { Scene } from "./scene";

export interface Controls {
  isMenuOpen: boolean;
  hasVoice: boolean;
  say(): void;
  dialogs: DialogController<string>;
  toggleMenu(): void;
  send(action: Action): void;
  aim(event: PointerEvent): void;
  fire(): void;
}

function feedback(event: GameEvent | undefined, strings: CannonStrings): string {
  if (!event) return "";
  if (event.type === "missed" && (event.reason === "aim" || event.reason === "late"))
    return event.reason === "aim" ? strings.missedAim : strings.missedLate;
  if (event.type === "missed")
    return strings[event.reason === "answer" ? "missedAnswer" : "missedSpelling"](event.text);
  return strings[event.type](event.note ?? event.label);
}

/** Detects pasted or dropped text. In a lesson, a whole word from a phone's keyboard counts too. */
const isPasted = ({ inputType, data }: InputEvent, isLesson: boolean): boolean =>
  (inputType.startsWith("insertFrom") && inputType !== "insertFromComposition") ||
  (isLesson && inputType === "insertText" && data!.length > 1);

/** Wherever the player clicks, the text box keeps the focus. */
function keepFocus(event: Event): void {
  if (event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  (event.currentTarget as HTMLElement).querySelector("input")!.focus({ preventScroll: true });
}

export function playScreen(scene: Scene, controls: Controls): TemplateResult {
  const { strings, snapshot, play, show, exit } = scene;
  const { view, heading } = snapshot;
  const { isMenuOpen, send } = controls;
  const { lives, seconds, score, words, events, phase, left, nextKey, dictation } = view!;
  const again = controls.hasVoice ? "hearAgain" : "showAgain";
  const isPaused = phase === "paused" && !isMenuOpen;
  const stop = { name: "stop", label: strings.stop, press: () => send({ type: "stop" }) };
  const menuItems = [
    ...(left === undefined ? [] : [stop]),
    { name: "newGame", label: strings.newGame, press: play },
    { name: "mainMenu", label: strings.mainMenu, press: () => show("welcome") },
    { name: "exit", label: strings.exit, press: exit },
  ].map((ending) =>
    snapshot.isFound && heading?.name ? controls.dialogs.guarded(ending, heading.name) : ending,
  );
  return html`<div
      class="game"
      ?inert=${isPaused}
      @mousedown=${keepFocus}
      @pointermove=${controls.aim}
      @pointerdown=${controls.aim}
    >
      <div class="bar">
        <div class="menu">
          <button
            type="button"
            part="button menu-button"
            aria-expanded=${isMenuOpen}
            @click=${controls.toggleMenu}
          >
            ${strings.menu}
          </button>
          ${isMenuOpen ? html`<div class="items">${menuItems.map(button)}</div>` : nothing}
        </div>
        <b class="pupil">${heading?.name}</b>
        ${button({ name: "pause", label: strings.pause, press: () => send({ type: "pause" }), key: { chord: "Escape", shown: strings.key("Escape") } })}
      </div>
      <div class="hud">
        ${left === undefined ? html`<span class="lives" part="lives" role="img" aria-label=${strings.lives(lives)}>${lives > 6 ? `♥ ${lives}` : "♥".repeat(lives)}</span>` : html`<span class="left">${strings.itemsLeft(left)}</span>`}
        <span part="clock" role="timer" aria-label=${strings.time}>${minutesAndSeconds(seconds)}</span>
        <span part="score">${strings.score} ${score}</span>
      </div>
      <div class="sky"><canvas part="field" aria-hidden="true"></canvas></div>
      <div class="spoken" role="log" aria-label=${strings.falling}>
        ${repeat(
          words,
          ({ id }) => id,
          ({ label }) => html`<p>${label}</p>`,
        )}
      </div>
      <div class="base">
        <div class="entry">
          <input
            data-focus
            part="input"
            aria-label=${strings.typeHere}
            placeholder=${strings.typeHere}
            maxlength="80"
            autocomplete="off"
            autocorrect="off"
            autocapitalize="none"
            spellcheck="false"
            enterkeyhint="send"
            inputmode=${heading?.mode === "maths" ? "numeric" : "text"}
            @beforeinput=${(event: InputEvent) => isPasted(event, heading?.mode === "lessons") && event.preventDefault()}
            @input=${({ target }: Event) => send({ type: "type", text: (target as HTMLInputElement).value })}
          />
          ${button({ name: "fire", label: strings.fire, repeats: true, primary: true, press: controls.fire })}
          ${dictation ? button({ name: again, label: strings[again], repeats: true, press: controls.say }) : nothing}
        </div>
        <p class="note" part="prompt" role="status">${feedback(events.at(-1), strings)}</p>
        ${snapshot.keyboard ? keyboard(snapshot.keyboard, nextKey, strings) : nothing}
      </div>
    </div>
    ${
      isPaused
        ? html`<div class="backdrop" ?inert=${Boolean(controls.dialogs.place)}>
            <div class="card" role="dialog" aria-label=${strings.paused}>
              <h2>${strings.paused}</h2>
              ${
                heading?.name
                  ? html`<div class="row">
                      <p class="best">${heading.name} · ${subjectOf(heading, strings)}</p>
                      ${button({ name: "someoneElse", label: strings.someoneElse, press: () => scene.send({ type: "changePupil" }) })}
                    </div>`
                  : nothing
              }
              <div class="row big">
                ${button({ name: "resume", label: strings.resume, primary: true, press: () => send({ type: "resume" }) })}${menuItems.map(button)}
              </div>
            </div>
          </div>`
        : nothing
    }`;
}
