// A host's own running order and look. Each control only sends a setting.
import { css, html, nothing, type TemplateResult } from "lit";
import { type Look, limits, type RunningPart, type SettingsChange } from "word-peril-core";
import { shrinkPicture } from "../../../editor/shrink-picture";
import { listStrings } from "../../../locales/en-lists";
import { showStrings } from "../../../locales/en-show";
import { textOf } from "../../../locales/own-strings";
import { type Button, button, panel } from "../../../stage/controls";
import { field, numberInput, select } from "../../../stage/fields";
import { board, shownTiles } from "../../board/template";
import { namedVariants } from "../named-variants";
import type { HostScene } from "../scene";
import { logo } from "../screens/titles";

export const englishOfShow = { ...listStrings, ...showStrings };
type Strings = HostScene["strings"] & typeof englishOfShow;
type Scene = HostScene & { strings: Strings; fitted: readonly RunningPart[] };

// Limits on the rounds that can be pinned and the puzzles offered, since longer menus are unusable.
const [mostPinned, mostOffered] = [50, 600];
const usualColours = ["#070b24", "#ffd23f"] as const;

const choose = ({ send }: Scene, settings: SettingsChange): void =>
  send({ type: "chooseSettings", settings });

function kindsOf({ strings, ownVariant }: Scene): Map<string, string> {
  const kinds = new Map([["", strings.standard]]);
  for (const [name, { about, fitOrder, isForCrowds }] of namedVariants)
    if (!fitOrder && !isForCrowds) kinds.set(name, textOf(strings, about.name));
  return ownVariant?.name && !ownVariant.rounds
    ? kinds.set(ownVariant.name, textOf(strings, ownVariant.about?.name ?? ownVariant.name))
    : kinds;
}

/** The menus that pin a puzzle to each round. They start collapsed, because they show the answers. */
function pins(order: readonly RunningPart[], scene: Scene): TemplateResult {
  const { strings, session } = scene;
  const puzzles = session.getPuzzleset?.()?.puzzles.slice(0, mostOffered) ?? [];
  const options = puzzles.map(({ text }, index): [string, string] => [`${index}`, text]);
  const rounds = order.flatMap((part) =>
    Array.from({ length: Math.min(part.rounds, mostPinned) }, (_, round) => ({ part, round })),
  );
  const pin = (chosen: RunningPart, at: number, value: string): void => {
    const index = value ? Number(value) : null;
    // A puzzle plays only once, so unpin it from any other round.
    const pinnedIn = (part: RunningPart): (number | null)[] =>
      Array.from({ length: Math.min(part.rounds, mostPinned) }, (_, round) =>
        part === chosen && round === at
          ? index
          : part.pinned?.[round] === index
            ? null
            : (part.pinned?.[round] ?? null),
      );
    choose(scene, { runningOrder: order.map((part) => ({ ...part, pinned: pinnedIn(part) })) });
  };
  return html`<details>
    <summary>${strings.pinPuzzles}</summary>
    <div class="pins">
      ${rounds.slice(0, mostPinned).map(({ part, round }, number) =>
        field(
          `${strings.roundNumber(number + 1)}: ${kindsOf(scene).get(part.variant) ?? part.variant}`,
          select(`${part.pinned?.[round] ?? ""}`, [["", strings.anyPuzzle], ...options], (value) =>
            pin(part, round, value),
          ),
        ),
      )}
    </div>
  </details>`;
}

function runningOrder(scene: Scene): unknown {
  const {
    strings,
    snapshot: { settings, plan, set, variant },
    fitted,
  } = scene;
  const [programme] = [...namedVariants].find(([, { fitOrder }]) => fitOrder) ?? [];
  const fit = (runningOrder: readonly RunningPart[] = []): void =>
    choose(scene, { variantName: programme, runningOrder });
  if (variant !== programme || !settings.runningOrder)
    return html`<div>
      ${button({ name: "planOrder", label: strings.planOrder, press: () => fit(settings.runningOrder) })}
    </div>`;
  const order = settings.runningOrder.length > 0 ? settings.runningOrder : fitted;
  const change = (at: number, to: Partial<RunningPart>): void =>
    fit(order.with(at, { ...order[at]!, ...to }));
  const row = ({ variant, rounds }: RunningPart, at: number): TemplateResult =>
    html`<li class="part">
      ${select(variant, [...kindsOf(scene)], (variant) => change(at, { variant }), `${strings.partKind} ${at + 1}`)}
      ${field(
        strings.partRounds,
        numberInput(rounds, [1, 999], (rounds) => change(at, { rounds })),
      )}
      ${button({ name: "removePart", label: strings.removePart, disabled: order.length === 1, press: () => fit(order.toSpliced(at, 1)) })}
    </li>`;
  // Insert a new part before the last one, which is the finale.
  const add = (): void => fit(order.toSpliced(Math.max(1, order.length - 1), 0, { variant: "", rounds: 1 }));
  // Refitting keeps the pins. With none, it stores an empty order, which adapts as the list changes.
  const pinnedAs = (kind: string): RunningPart["pinned"] =>
    order.findLast(({ variant, pinned }) => variant === kind && pinned?.some((pin) => pin !== null))?.pinned;
  const refitted = fitted.map((part) => ({ ...part, pinned: pinnedAs(part.variant) }));
  const refit = (): void => fit(refitted.some(({ pinned }) => pinned) ? refitted : []);
  return html`<ol class="parts">
      ${order.map(row)}
    </ol>
    <p role="status">
      ${plan && strings.orderLength(plan.rounds, plan.minutes)}
      <b class="problem">${plan?.isShort ? strings.tooFewPuzzles(plan.rounds, set!.left) : nothing}</b>
    </p>
    <div class="row">
      ${button({ name: "addPart", label: strings.addPart, disabled: order.length >= limits.parts, press: add })}
      ${button({ name: "fitOrder", label: strings.fitOrder, disabled: order === fitted, press: refit })}
    </div>
    ${scene.session.getPuzzleset ? pins(order, scene) : nothing}`;
}

function lookFields(scene: Scene): TemplateResult {
  const {
    strings,
    session,
    page,
    snapshot: { settings, set },
  } = scene;
  const { look = {}, eventTitle, prizes = [] } = settings;
  const { colours = usualColours } = look;
  // A picture takes a moment to shrink, and the look may change meanwhile.
  const change = (to: Look): void =>
    choose(scene, { look: { ...session.getSnapshot().settings.look, ...to } });
  const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;
  const colour = (name: "stageColour" | "accentColour", at: 0 | 1): TemplateResult =>
    field(
      strings[name],
      html`<input
        type="color"
        .value=${colours[at]}
        @input=${(event: Event) => change({ colours: at ? [colours[0], valueOf(event)] : [valueOf(event), colours[1]] })}
      />`,
    );
  const picture = (name: "logo" | "background"): TemplateResult => {
    const picked = ({ target }: Event): void => {
      const [file] = (target as HTMLInputElement).files!;
      if (file)
        shrinkPicture(file, strings, name).then(
          (address) => change({ [name]: address }),
          ({ message }: Error) => page.say(message),
        );
      (target as HTMLInputElement).value = "";
    };
    return html`<div class="field" role="group" aria-label=${strings[name]}>
      <span>${strings[name]}</span>
      ${
        look[name]
          ? button({
              name: "removePart",
              label: strings.removePart,
              press: () => change({ [name]: undefined }),
            })
          : html`<label class="picker"
              >${strings.choosePicture}<input
                type="file"
                accept="image/*"
                aria-label=${strings[name]}
                @change=${picked}
            /></label>`
      }
    </div>`;
  };
  const namePrizes = (event: Event): void =>
    choose(scene, {
      prizes: valueOf(event)
        .split("\n")
        .map((line) => line.trim().slice(0, limits.prizeLength))
        .filter(Boolean)
        .slice(0, limits.prizes),
    });
  return html`<div class="look-preview">
      ${look.logo ? logo(strings, look) : nothing}${board(shownTiles(strings.name, { rows: 2, columns: 8 }) ?? [[]], strings, { whole: true })}
      <b class="one-line">${eventTitle || set?.title}</b>
    </div>
    ${field(strings.eventTitle, html`<input part="input" maxlength="80" .value=${eventTitle} @input=${(event: Event) => choose(scene, { eventTitle: valueOf(event) })} />`)}
    ${colour("stageColour", 0)} ${colour("accentColour", 1)}
    ${look.colours ? html`<div>${button({ name: "usualColours", label: strings.usualColours, press: () => change({ colours: undefined }) })}</div>` : nothing}
    ${picture("logo")} ${picture("background")}
    <label
      >${strings.prizes}<textarea
        part="input"
        rows="2"
        .value=${prizes.join("\n")}
        @change=${namePrizes}
      ></textarea>
    </label>`;
}

export function yourShowPanel(scene: Scene, close: Button): TemplateResult {
  const { strings, page, message } = scene;
  const share = page.share && {
    name: "saveShow",
    label: strings.saveShow,
    press: () => (close.press(), page.share!()),
  };
  return panel(
    strings.yourShow,
    html`<p class="problem" role="alert">${message}</p>
      <div class="your-show">
        <section>
          <h3>${strings.runningOrder}</h3>
          ${runningOrder(scene)}
        </section>
        <section>
          <h3>${strings.look}</h3>
          ${lookFields(scene)}
        </section>
      </div>`,
    [...(share ? [share] : []), close],
  );
}

export const styles = css`
  .panel:has(.your-show) {
    width: 60em;
  }
  .your-show {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22em), 1fr));
    gap: 1em 2em;
  }
  .your-show section,
  .parts,
  .pins {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: 0.45em;
  }
  .your-show summary {
    align-content: center;
    padding-block: 0.3em;
    cursor: pointer;
    font-weight: 700;
  }
  .your-show textarea {
    display: block;
    width: 100%;
    resize: none;
  }
  .your-show [type="color"] {
    width: 4em;
    height: 2em;
    padding: 0.1em;
  }
  .part {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .part > select {
    flex: 1;
  }
  .part > :not(select) {
    flex: none;
  }
  .part .field > input {
    width: 4em;
  }
  .pins .field > select {
    width: 55%;
  }
  .picker {
    position: relative;
    align-content: center;
    min-height: var(--_target, 0px);
    padding: 0.4em 0.75em;
    border: 1px solid var(--_line);
    border-radius: 0.45em;
    font-weight: 700;
  }
  .picker input {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    cursor: pointer;
  }
  .picker:has(:focus-visible) {
    outline: 2px solid;
  }
  .look-preview {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 1fr);
    grid-template-rows: 100%;
    align-items: center;
    gap: 0.5em;
    height: 6em;
    padding: 0.5em;
    border-radius: 0.5em;
    color: var(--_accent);
    background: var(--_backdrop);
  }
  .look-preview > :not(b) {
    height: 100%;
  }
`;
