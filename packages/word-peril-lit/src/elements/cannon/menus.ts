import { html, nothing, type TemplateResult } from "lit";
import type { Choices } from "word-peril-core/cannon";
import { button, closeButton } from "../../stage/controls";
import { checkbox, field } from "../../stage/fields";
import { helpPicture, modePictures, stars } from "./pictures";
import type { Scene } from "./scene";

export const modes = ["words", "maths", "trivia", "own"] as const;

/** Pictures to tap, of which one is chosen. */
function pictureChoice<T>(
  label: string,
  value: T,
  options: [T, TemplateResult, string][],
  change: (value: T) => void,
): TemplateResult {
  return html`<div class="pictures" role="radiogroup" aria-label=${label}>
    ${options.map(([each, picture, text]) => html`<label part="choice"><input type="radio" name=${label} .checked=${each === value} @change=${() => change(each)} />${picture}${text}</label>`)}
  </div>`;
}

export function tick(
  name: "aimAssist" | "sound" | "practice",
  { snapshot, strings, choose }: Scene,
): TemplateResult {
  return field(
    strings[name],
    checkbox(snapshot.choices[name], (isOn) => choose({ [name]: isOn })),
  );
}

export function nameField({ snapshot, strings, choose }: Scene): TemplateResult {
  const rename = ({ target }: Event): void => choose({ name: (target as HTMLInputElement).value });
  return field(
    strings.playerName,
    html`<input
      part="input"
      class="name"
      maxlength="30"
      autocomplete="off"
      .value=${snapshot.choices.name}
      @input=${rename}
    />`,
  );
}

function ownList(scene: Scene): TemplateResult {
  const {
    snapshot: { list, listStatus },
    strings,
  } = scene;
  // What the reader assumed is for the teacher, who sees it in the editor.
  const first = listStatus.diagnostics.find(({ code }) => !code.startsWith("assumed-"));
  return html`<div class="row extras">
    <p role="status"><b>${list?.name ? `${list.name}: ` : ""}${strings.listSize(list?.size ?? 0)}</b></p>
    ${button({ name: "editList", label: strings.editList, press: () => scene.show("list") })}
    ${tick("practice", scene)}
    ${first ? html`<p role="status" class="said ${first.severity === "error" ? "problem" : "muted"}">${strings.diagnostic(first)}</p>` : nothing}
  </div>`;
}

export function welcomeScreen(scene: Scene): TemplateResult {
  const {
    strings,
    choose,
    snapshot: { choices, highScore },
  } = scene;
  return html`<div class="card welcome">
    <h2 class="logo">${strings.name.split(" ").map((word) => html`<span>${word}</span> `)}</h2>
    <div class="picks">
      ${pictureChoice<Choices["mode"]>(
        strings.mode,
        choices.mode,
        modes.map((mode) => [mode, modePictures[mode], strings[mode]]),
        (mode) => choose({ mode }),
      )}
      ${pictureChoice<Choices["level"]>(
        strings.level,
        choices.level,
        ([1, 2, 3] as const).map((level) => [level, stars(level), strings.levelName(level)]),
        (level) => choose({ level }),
      )}
    </div>
    ${choices.mode === "own" ? ownList(scene) : nothing}
    <div class="row big">
      ${button({ name: "play", label: strings.play, primary: true, press: scene.play })}
      ${button({ name: "howToPlay", label: strings.howToPlay, press: () => scene.show("help") })}
      <p class="best" part="high-score">${strings.highScore(highScore)}</p>
    </div>
    <div class="row extras">${nameField(scene)} ${tick("aimAssist", scene)} ${tick("sound", scene)}</div>
  </div>`;
}

export function helpScreen({ strings, lives, show }: Scene): TemplateResult {
  return html`<div class="card">
    <div class="field">
      ${button({ ...closeButton(strings, () => show("welcome")), name: "back", label: strings.back })}
      <h2>${strings.howToPlay}</h2>
    </div>
    <div class="help">
      ${helpPicture(strings.helpPicture)}
      <ol class="steps">
        ${strings.instructionsText(lives ?? 5).map((step) => html`<li>${step}</li>`)}
      </ol>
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
