import { css, html, nothing, type TemplateResult } from "lit";
import { isEmoji } from "word-peril-core";
import type { HomeworkCommand, HomeworkSnapshot } from "word-peril-core/homework";
import { textOf } from "../../locales/own-strings";
import { cluePicture } from "../../stage/clue-picture";
import { type Button, button, panel, textToCopy } from "../../stage/controls";
import { marks, type Strings } from "../../stage/homework";
import { copyText, saveFile } from "../../stage/output";
import { qrCode } from "../../stage/qr-code";
import { speak, voicesFor } from "../../stage/voices";

/** What a pupil's screens are drawn from, and can do. */
export interface Scene {
  snapshot: HomeworkSnapshot;
  strings: Strings;
  send(command: HomeworkCommand): void;
  handIn(): void;
}

type Label = { [Name in keyof Strings]: Strings[Name] extends string ? Name : never }[keyof Strings];

const action = (
  { strings, send }: Scene,
  name: Label,
  command: HomeworkCommand,
  more?: Partial<Button>,
): TemplateResult => button({ name, label: strings[name], press: () => send(command), ...more });

/** The sign-in screen. It suggests no names, since that would reveal who else has played here. */
export function nameScreen({ snapshot, strings, send }: Scene): TemplateResult {
  const signIn = (event: Event): void => {
    event.preventDefault();
    send({ type: "signIn", name: (event.target as HTMLFormElement).querySelector("input")!.value });
  };
  return html`<form class="middle" @submit=${signIn}>
    <p class="muted">${strings.homework}</p>
    <h2 part="title">${snapshot.title}</h2>
    <label
      >${strings.yourName}<br /><input
        part="input"
        required
        pattern=".*\\S.*"
        maxlength="40"
        autocomplete="off"
        spellcheck="false"
        data-focus
    /></label>
    <p class="muted">${strings.nameHelp}</p>
    <div class="row">
      <button part="button begin-button primary-button" class="primary">${strings.begin}</button>
    </div>
  </form>`;
}

/** Says the card's word, where the device has a voice for its language. */
export function sayCard({ card }: HomeworkSnapshot): void {
  const [voice] = card ? voicesFor(card.language) : [];
  if (!voice) return;
  speechSynthesis.cancel();
  speak(card!.answer, voice);
}

export function cardScreen(scene: Scene): TemplateResult {
  const { snapshot, strings } = scene;
  const { index, answer, clue = "", picture = isEmoji(clue) ? clue : undefined, language } = snapshot.card!;
  const turn = (name: Label, by: number, more: Partial<Button>): TemplateResult =>
    action(scene, name, { type: "showCard", index: index + by }, { repeats: true, ...more });
  return html`<p class="muted">${strings.learn} · ${index + 1} / ${snapshot.total}</p>
    <div class="middle word-card" part="card" role="status">
      ${cluePicture(picture, strings.picture)} ${clue === picture ? nothing : html`<p>${clue}</p>`}
      <h2 lang=${language} translate="no">${answer}</h2>
    </div>
    <div class="row">
      ${turn("previousCard", -1, {})}
      ${voicesFor(language).length > 0 ? button({ name: "sayWord", label: strings.sayWord, repeats: true, press: () => sayCard(snapshot) }) : nothing}
      ${turn("nextCard", 1, { primary: true })}
    </div>`;
}

export function pupilScreen(scene: Scene): TemplateResult {
  const { snapshot, strings } = scene;
  const { title, total, left, done, delivery, problem, isOnPlatform, teaches } = snapshot;
  const { player, items } = snapshot.result!;
  const hasPlayed = items.some(({ outcome }) => outcome !== "absent");
  const play = left === 0 ? "tryAgain" : hasPlayed ? "goOnHomework" : "playHomework";
  const mustHandIn = hasPlayed && (delivery === "byHand" || (delivery === "waiting" && !isOnPlatform));
  const row = ({ answer, typed, outcome }: (typeof items)[number]): TemplateResult =>
    html`<li>
      <span class="mark ${outcome}" role="img" aria-label=${strings.outcome(outcome)}>${marks[outcome]}</span>
      <b translate="no">${answer}</b> <s class="muted">${typed.join(", ")}</s>
    </li>`;
  return html`<div class="middle">
    <p class="muted">${player.name}</p>
    <h2 part="title">${title}</h2>
    <p><b>${left === 0 ? strings.finished : strings.wordsDone(total - left, total)}</b></p>
    ${
      done.length > 0
        ? html`<ul class="done" part="words" tabindex="0" aria-label=${title}>
            ${done.map((place) => row(items[place]!))}
          </ul>`
        : nothing
    }
    <p role="status">
      ${hasPlayed ? strings[delivery === "byHand" ? "notHandedIn" : delivery] : nothing}
      ${problem && problem.id !== "homework-server" ? html`<span class="problem">${textOf(strings, problem)}</span>` : nothing}
    </p>
    <div class="row">
      ${left === 0 && isOnPlatform ? nothing : action(scene, play, { type: "play" }, { primary: left > 0 })}
      ${mustHandIn ? button({ name: "handIn", label: strings.handIn, primary: left === 0, press: scene.handIn }) : nothing}
      ${teaches ? action(scene, "learn", { type: "showCard", index: 0 }) : nothing}
      ${isOnPlatform ? nothing : action(scene, "notMe", { type: "signOut" })}
    </div>
  </div>`;
}

export function gameBar(scene: Scene): TemplateResult {
  const { result, total, left } = scene.snapshot;
  return html`<div class="bar">
    <b class="one-line">${result!.player.name}</b>
    <span>${scene.strings.wordsDone(total - left, total)}</span>
    ${action(scene, "stopForNow", { type: "stop" })}
  </div>`;
}

/** `text` is the result, inside a link to the class record if the assignment names one. */
export function handInPanel(
  { snapshot, strings }: Scene,
  text: string,
  copied: { is?: boolean; set(isCopied: boolean): void },
  close: Button,
): TemplateResult {
  return panel(
    strings.handIn,
    html`<p role="status">
        ${strings.handInHelp}
        <b>${copied.is === undefined ? nothing : strings[copied.is ? "copied" : "copyByHand"]}</b>
      </p>
      ${textToCopy(text, strings.handIn)} ${qrCode(text, strings.resultCode)}`,
    [
      { name: "copy", label: strings.copy, primary: true, press: () => void copyText(text).then(copied.set) },
      {
        name: "saveResult",
        label: strings.saveResult,
        press: () => saveFile(`${snapshot.title} - ${snapshot.result!.player.name}.txt`, `${text}\n`),
      },
      close,
    ],
  );
}

export const styles = css`
  .screen {
    font-size: max(1.25em, 16px);
  }
  .panel {
    font-size: max(1em, 14px);
  }
  .word-card {
    padding: 0.8em;
    border-radius: 0.8em;
    background: var(--_panel);
  }
  .word-card h2 {
    font-size: 3em;
  }
  .word-card .clue-picture {
    flex: 1;
  }
  .done {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(12em, 1fr));
    gap: 0.3em;
    min-height: 2em;
    padding: 0.5em;
    overflow: auto;
    border-radius: 0.6em;
    background: var(--_panel);
    text-align: start;
    overflow-wrap: anywhere;
  }
  .done .mark {
    display: inline-block;
    width: 1.5em;
    border-radius: 0.3em;
  }
  .playing {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 100%;
    height: 100%;
  }
  .playing > :last-child {
    height: 100%;
  }
  .bar {
    display: flex;
    align-items: center;
    gap: 0.8em;
    padding: 0.2em 0.6em;
    font-size: max(0.9em, 14px);
    white-space: nowrap;
  }
  .bar b {
    flex: 1;
    text-align: start;
  }
  .bar > :not(b) {
    flex: none;
  }
`;
