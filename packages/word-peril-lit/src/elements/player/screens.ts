import { css, html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { limits, offeredCommands, standings, turnOf } from "word-peril-core";
import { type GuestSnapshot, type JoinRequest, roomLimits } from "word-peril-core/room";
import type { DialogController } from "../../controllers/dialogs";
import type { PerilStrings, RoomStrings } from "../../locales/en";
import { button, notice } from "../../stage/controls";
import { minutesAndSeconds } from "../../stage/labels";
import { fillingButtons, type KeyedButton, keyedButton, variantButtons } from "../game/commands";
import { spokenExtra, variantPrompt, whatHappened } from "../game/prompt";
import { controlText, type Scene, typesWhole } from "../game/scene";
import { gameScreen } from "../game/screens/play";
import { solveBar } from "../game/screens/solve-bar";
import { pausedMark } from "../game/screens/status-line";
import { logo, ownLogo } from "../game/screens/titles";

export type PhoneStrings = PerilStrings & RoomStrings;

export interface PhoneScene extends Scene {
  strings: PhoneStrings;
  dialogs: DialogController<"room">;
  refusal: string | undefined;
}

export interface JoinForm {
  strings: PhoneStrings;
  code: string;
  name: string;
  seats: readonly string[];
  status: string;
  look(code: string): void;
  join(code: string, request: JoinRequest): void;
}

export function joinScreen({ strings, code, name, seats, status, look, join }: JoinForm): TemplateResult {
  const submit = (event: Event): void => {
    event.preventDefault();
    const given = Object.fromEntries(new FormData((event.target as HTMLElement).closest("form")!)) as Record<
      "code" | "name" | "seat",
      string
    >;
    join(given.code, {
      name: given.name,
      isWatching: given.seat === "watch",
      team: given.seat.startsWith("team ") ? given.seat.slice(5) : undefined,
    });
  };
  return html`<form class="screen door" @submit=${submit}>
    <div class="middle">${logo(strings)}</div>
    <label
      >${strings.roomCode}
      <input
        part="input"
        name="code"
        required
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        .value=${code}
        @input=${({ target }: Event) => look((target as HTMLInputElement).value)}
    /></label>
    <label
      >${strings.yourName}
      <input part="input" name="name" required autocomplete="off" maxlength=${roomLimits.name} .value=${name}
    /></label>
    <label
      >${strings.playAs}
      <select part="input" name="seat">
        <option value="new">${strings.newSeat}</option>
        ${seats.map((seat) => keyed(seat, html`<option value="team ${seat}">${strings.joinTeam(seat)}</option>`))}
        <option value="watch">${strings.watches}</option>
      </select>
    </label>
    <button part="button join-button primary-button" class="primary">${strings.join}</button>
    <p class="prompt" part="prompt" role="status">${status}</p>
  </form>`;
}

/** What the seat can do now, the main one first. */
export function seatButtons(scene: PhoneScene, { seat }: GuestSnapshot): KeyedButton[] {
  const { snapshot, available, filling, send } = scene;
  if (!seat || (available.length === 0 && !typesWhole(scene))) return [];
  if (filling !== undefined) return fillingButtons(scene);
  const buttons: Record<string, KeyedButton> = {
    resumeClock: keyedButton(scene, "goOnNow", [], () => send({ type: "resumeClock" })),
    startGame: keyedButton(scene, "start", ["Enter"], () => send({ type: "startGame" }), { primary: true }),
    nextRound: keyedButton(
      scene,
      snapshot.isTimeShort ? "oneMore" : "nextRound",
      ["Enter"],
      () => send({ type: "nextRound", force: true }),
      { primary: true },
    ),
    closeGame: keyedButton(scene, "playAgain", ["Enter"], () => send({ type: "closeGame" }), {
      primary: true,
    }),

    solve: keyedButton(scene, "solve", ["Enter"], () => send({ type: "fill", letters: "" })),
    passTurn: keyedButton(scene, "pass", [], () => send({ type: "passTurn" })),
    // Ask first, because giving up ends the puzzle for everybody.
    skipRound: {
      ...scene.dialogs.guarded(keyedButton(scene, "giveUp", [], () => send({ type: "skipRound" }))),
      keys: [],
    },
  };
  const offered = offeredCommands(snapshot, seat.player);
  const usual = Object.entries(buttons).flatMap(([type, each]) =>
    offered.includes(type) && !(type === "solve" && typesWhole(scene))
      ? { ...each, disabled: !available.includes(type) }
      : [],
  );
  return [...variantButtons(scene), ...usual];
}

export function seatScreen(
  scene: PhoneScene,
  guest: GuestSnapshot,
  leave: () => void,
  invitation?: unknown,
): TemplateResult {
  const {
    strings,
    filling,
    refusal,
    snapshot: { view, set, settings, clock },
  } = scene;
  const isTurn =
    view?.phase === "round" && scene.available.some((type) => type === "solve" || type === "guessLetter");
  const own =
    view?.phase === "over" && view.players.length > limits.seats
      ? standings(view).find(({ player }) => player === guest.seat?.player)
      : undefined;
  const next = !view?.round
    ? own
      ? `${own.place}. ${own.name}: ${own.score}`
      : (variantPrompt(scene) ?? "")
    : filling !== undefined
      ? strings.solvePrompt
      : (variantPrompt(scene) ??
        (isTurn ? strings.yourTurn : strings.turn)(view.players[view.currentPlayer]!.name));
  const asker = guest.owner?.requests[0];
  const leaving = { name: "leave", label: strings.leave, press: leave };
  // Keep the solve field while disconnected, so that the typed text is not lost.
  const maySolve = guest.seat && turnOf(scene.snapshot, guest.seat.player) !== undefined;
  return html`<div class="screen" ?data-turn=${isTurn} ?inert=${Boolean(scene.dialogs.place)}>
    <div class="top">
      ${view?.roundNumber ? html`<slot name="logo" class="small">${ownLogo(settings.look)}</slot>` : nothing}
      <b class="one-line" part="title">${strings.playingAs(guest.name!, guest.seat?.name)}</b>
      ${clock ? html`<span class="clock" part="clock" role="timer" aria-label=${strings.clock}>${minutesAndSeconds(clock.secondsLeft)}</span>` : nothing}
      ${pausedMark(scene)}
      <b class="turn" part="turn" role="status"
        >${isTurn && !scene.controls.quiet ? strings.yourTurnNow : view?.round && scene.controls.title && !typesWhole(scene) ? controlText(scene, "title") : nothing}</b
      >
      ${guest.isOnline ? button({ name: "room", label: `${strings.roomMenu}${guest.owner?.requests.length ? ` (${guest.owner.requests.length})` : ""}`, primary: Boolean(guest.owner?.requests.length), press: () => scene.dialogs.open("room") }) : nothing}
      ${view?.round && guest.isConnected ? nothing : button(guest.isLocked ? scene.dialogs.guarded(leaving) : leaving)}
    </div>
    ${
      view
        ? gameScreen(view, scene)
        : html`<div class="middle">
            ${invitation || logo(strings, settings.look)}
            <h2>${settings.eventTitle || set?.title}</h2>
            ${invitation ? html`<p translate="no">${settings.players.join(", ")}</p>` : nothing}
          </div>`
    }
    <p class="prompt" part="prompt" role="status">
      ${refusal || (view ? `${filling === undefined ? whatHappened(scene) : ""} ${next}` : strings.waiting)}
      <span class="spoken">${view ? spokenExtra(scene) : nothing}</span>
    </p>
    <div class="row seat">
      ${typesWhole(scene) && maySolve ? solveBar(scene) : nothing}
      ${seatButtons(scene, guest).map((each) => button({ ...each, key: undefined }))}
    </div>
    ${!guest.isConnected ? notice(strings.cutOff) : asker ? notice(strings.asksToJoin(asker.name)) : nothing}
  </div>`;
}

export const phoneStyles = css`
  .door {
    max-width: 26em;
    margin: auto;
    font-size: max(1em, 14px);
  }
  .door label {
    display: grid;
    gap: 0.2em;
    text-align: start;
  }
  .door :is(input, select, button) {
    font-size: max(1.2em, 16px);
  }
  .door [name="code"] {
    text-transform: uppercase;
    letter-spacing: 0.15em;
  }
  .screen > .top {
    justify-content: space-between;
    padding-inline: 0.5em;
    min-height: max(2.4em, var(--_target, 0px));
  }
  .turn {
    flex: none;
    font-size: 1.3em;
    color: var(--_accent);
  }
  [data-turn] {
    box-shadow: inset 0 0 0 0.3em var(--_accent);
  }
  .screen > .top .clock {
    font-size: 1.1em;
  }
  .screen [data-several] .points {
    line-height: 1;
  }
  .screen [data-several] .points small {
    display: block;
    height: auto;
    font-size: 0.55em;
  }
  .seat {
    min-height: max(2.6em, var(--_target, 0px));
  }
  .seat button {
    flex: 0 1 30%;
    min-width: max-content;
    font-size: 1.1em;
  }
  .seat button:only-child[part~="buzz-button"] {
    flex: 1;
    height: 4em;
    font-size: 1.8em;
  }
  .seat input {
    font-size: max(1.1em, 16px);
  }
  .seat .solve-bar {
    flex: 1;
  }
  @container stage (height < 440px) {
    .door {
      max-width: 50em;
      display: grid;
      grid-template-columns: 1fr 1fr;
      align-content: center;
      align-items: end;
    }
    .door .middle {
      display: none;
    }
  }
`;
