import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Choices, Layout, Report } from "word-peril-core/cannon";
import { button, closeButton } from "../../stage/controls";
import { checkbox, field, select } from "../../stage/fields";
import { helpPicture, modePictures, stars } from "./pictures";
import { isTouchScreen } from "../../stage/media";
import { voicesFor } from "../../stage/voices";
import { type Scene, spokenLanguage } from "./scene";

export const modes = ["lessons", "words", "maths", "trivia", "own"] as const;
const layouts: Layout[] = ["qwerty", "qwerty-ñ", "qwerty-ç", "qwertz", "azerty"];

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
  name: "aimAssist" | "sound" | "practice" | "listen",
  { snapshot, strings, choose }: Scene,
): TemplateResult {
  return field(
    strings[name],
    checkbox(snapshot.choices[name], (isOn) => choose({ [name]: isOn })),
  );
}

/** The name field. For a report it saves on `change`, because a report's name can be set only once. */
export function nameField({ snapshot, strings, choose }: Scene, report?: Report): TemplateResult {
  const rename = ({ target }: Event): void => choose({ name: (target as HTMLInputElement).value });
  const isAsked = snapshot.screen === "name";
  return field(
    isAsked || report?.name ? strings.reportName : strings.playerName,
    html`<input
        part="input"
        class="name"
        maxlength="30"
        autocomplete="off"
        list="names"
        ?data-focus=${isAsked}
        ?readonly=${Boolean(report?.name)}
        .value=${report ? report.name : live(snapshot.choices.name)}
        @input=${report ? nothing : rename}
        @change=${report ? rename : nothing}
      />
      <datalist id="names">${snapshot.names.map((name) => html`<option value=${name}></option>`)}</datalist>`,
  );
}

export function trickyButton({ snapshot: { tricky }, strings, send }: Scene): unknown {
  return tricky > 0
    ? button({
        name: "tricky",
        label: `${strings.tricky} (${tricky})`,
        press: () => send({ type: "playTricky" }),
      })
    : nothing;
}

export function backRow(title: string, { strings, show }: Scene): TemplateResult {
  return html`<div class="field">
    ${button({ ...closeButton(strings, () => show("welcome")), name: "back", label: strings.back })}
    <h2>${title}</h2>
  </div>`;
}

function lessonChoice({ snapshot: { lessons, choices }, strings, choose }: Scene): TemplateResult {
  return html`<div class="pictures lessons" role="radiogroup" aria-label=${strings.lessons}>
    ${lessons.map(
      ({ number, keys, stars, isOpen }) =>
        html`<label part="choice"
          ><input
            type="radio"
            name="lesson"
            aria-label="${strings.lessonName(number)}: ${[...keys.toUpperCase()].join(" ")}. ${strings.stars(stars)}"
            ?disabled=${!isOpen}
            .checked=${live(number === choices.lesson)}
            @change=${() => choose({ lesson: number })}
          />${[...keys.toUpperCase()].join(" ")}<small
            >${stars > 0 ? "★".repeat(stars) : number}</small
          ></label
        >`,
    )}
  </div>`;
}

function ownList(scene: Scene): TemplateResult {
  const {
    snapshot: { list, listStatus },
    strings,
  } = scene;
  // Hide the loader's "assumed" warnings from pupils. The teacher sees them in the editor.
  const first = listStatus.diagnostics.find(({ code }) => !code.startsWith("assumed-"));
  return html`<div class="row extras">
    <p role="status">
      <b>${list?.name ? `${list.name}: ` : ""}${strings.listSize(list?.size ?? 0)}</b
      >${list?.leftOut ? `, ${strings.leftOut(list.leftOut)}` : nothing}
    </p>
    ${scene.snapshot.locked ? nothing : [button({ name: "editList", label: strings.editList, press: scene.editList }), tick("practice", scene), tick("listen", scene)]}
    ${first ? html`<p role="status" class="said ${first.severity === "error" ? "problem" : "muted"}">${strings.diagnostic(first)}</p>` : nothing}
  </div>`;
}

function picks(scene: Scene): TemplateResult {
  const {
    strings,
    choose,
    snapshot: { choices },
  } = scene;
  const isLessons = choices.mode === "lessons";
  return html`<div class="picks ${isLessons ? "course" : ""}">
    ${pictureChoice<Choices["mode"]>(
      strings.mode,
      choices.mode,
      modes.map((mode) => [mode, modePictures[mode], strings[mode]]),
      (mode) => choose({ mode }),
    )}
    ${
      isLessons
        ? lessonChoice(scene)
        : pictureChoice<Choices["level"]>(
            strings.level,
            choices.level,
            ([1, 2, 3] as const).map((level) => [level, stars(level), strings.levelName(level)]),
            (level) => choose({ level }),
          )
    }
  </div>`;
}

function voiceField({ snapshot, strings, choose }: Scene): unknown {
  const language = spokenLanguage(snapshot);
  const names = language ? voicesFor(language, snapshot.choices.voice).map(({ name }) => name) : [];
  if (names.length < 2) return nothing;
  const options = names.toSorted().map((name): [string, string] => [name, name]);
  return field(
    strings.voice,
    select(names[0]!, options, (voice) => choose({ voice })),
  );
}

export function welcomeScreen(scene: Scene): TemplateResult {
  const {
    strings,
    choose,
    snapshot: { choices, highScore, reports, locked },
  } = scene;
  const isLessons = choices.mode === "lessons";
  return html`<div class="card welcome">
    <h2 class="logo">${strings.name.split(" ").map((word) => html`<span>${word}</span> `)}</h2>
    ${locked ? nothing : picks(scene)} ${choices.mode === "own" ? ownList(scene) : nothing}
    <div class="row big">
      ${button({ name: "play", label: strings.play, primary: true, press: scene.play })}
      ${button({ name: "howToPlay", label: strings.howToPlay, press: () => scene.show("help") })}
      ${trickyButton(scene)}
      ${isLessons ? nothing : html`<p class="best" part="high-score">${strings.highScore(highScore)}</p>`}
    </div>
    <div class="row extras">
      ${nameField(scene)}
      ${
        isLessons
          ? field(
              strings.keyboard,
              select(
                choices.layout,
                layouts.map((layout) => [layout, layout.toUpperCase()]),
                (layout) => choose({ layout }),
              ),
            )
          : tick("aimAssist", scene)
      }
      ${choices.mode === "words" && !locked ? tick("listen", scene) : nothing} ${voiceField(scene)}
      ${tick("sound", scene)}
      ${reports.length > 0 ? button({ name: "reports", label: strings.reports, press: () => scene.show("reports") }) : nothing}
    </div>
  </div>`;
}

export function nameScreen(scene: Scene): TemplateResult {
  const {
    strings,
    snapshot: { choices, list },
    play,
    show,
  } = scene;
  return html`<div class="card who">
    <h2>${strings.whoPlays}</h2>
    ${choices.mode === "own" && list ? html`<p class="best">${list.name ? `${list.name}: ` : ""}${strings.listSize(list.size)}</p>` : nothing}
    <div class="row big">${nameField(scene)}</div>
    <div class="row big">
      ${button({ name: "play", label: strings.play, primary: true, disabled: !choices.name.trim(), press: play })}
      ${button({ name: "mainMenu", label: strings.mainMenu, press: () => show("welcome") })}
    </div>
  </div>`;
}

export function helpScreen(scene: Scene): TemplateResult {
  const {
    strings,
    lives,
    snapshot: { choices },
  } = scene;
  const steps =
    choices.mode === "lessons"
      ? strings.lessonInstructions()
      : isTouchScreen()
        ? strings.touchInstructions(lives ?? 5)
        : strings.instructionsText(lives ?? 5);
  return html`<div class="card">
    ${backRow(strings.howToPlay, scene)}
    <div class="help">
      ${helpPicture(strings.helpPicture)}
      <ol class="steps">
        ${steps.map((step) => html`<li>${step}</li>`)}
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
