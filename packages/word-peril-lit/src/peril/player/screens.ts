import { css, html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { roomLimits, type GuestSnapshot, type JoinRequest } from "word-peril-core/room";
import { button, notice, type Button } from "../../stage/controls";
import { logo } from "../parts/board";
import { spokenExtra, whatHappened } from "../prompt";
import type { RoomStrings } from "../room/strings";
import type { Scene } from "../scene";
import { gameScreen } from "../screens/game";
import type { FirstStrings } from "../strings";
import { filledBoard, mayPlay } from "../turn";

export type PhoneStrings = FirstStrings & RoomStrings;

export interface Door {
  strings: PhoneStrings;
  code: string;
  name: string;
  seats: readonly string[];
  status: string;
  join(code: string, request: JoinRequest): void;
}

export function joinScreen({ strings, code, name, seats, status, join }: Door): TemplateResult {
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
export function seatButtons(scene: Scene, { seat }: GuestSnapshot): Button[] {
  const {
    snapshot: { screen, settings },
    strings,
    filling,
    look,
    send,
  } = scene;
  const of = (
    name: "nextRound" | "submit" | "erase" | "cancel" | "spin" | "solve" | "pass",
    command: Parameters<Scene["send"]>[0],
    more?: Partial<Button>,
  ): Button => ({ name, label: strings[name], press: () => send(command), ...more });
  if (screen === "scores" && settings.hostless && seat)
    return [of("nextRound", { type: "nextRound" }, { primary: true })];
  if (screen !== "round" || !mayPlay(scene)) return [];
  if (filling !== undefined)
    return [
      of(
        "submit",
        { type: "solve", text: filledBoard(scene) ?? "" },
        { primary: true, disabled: !filledBoard(scene) },
      ),
      of("erase", { type: "fill", letters: filling.slice(0, -1) }, { repeats: true }),
      of("cancel", { type: "fill" }),
    ];
  const spin =
    look?.canSpin === undefined
      ? []
      : [of("spin", { type: "spin" }, { primary: true, disabled: !look.canSpin })];
  return [...spin, of("solve", { type: "fill", letters: "" }), of("pass", { type: "passTurn" })];
}

export function seatScreen(
  scene: Scene & { strings: PhoneStrings },
  guest: GuestSnapshot,
  refusal: string | undefined,
  leave: () => void,
): TemplateResult {
  const {
    strings,
    look,
    filling,
    snapshot: { view, set, settings },
  } = scene;
  const isTurn = view?.phase === "round" && !scene.isWaiting;
  const next = !view?.round
    ? ""
    : filling !== undefined
      ? strings.solvePrompt
      : (look?.next ?? (isTurn ? strings.yourTurn : strings.turn)(view.players[view.currentPlayer]!.name));
  return html`<div class="screen" ?data-turn=${isTurn}>
    <div class="top">
      <b class="one-line" part="title">${strings.playingAs(guest.name!, guest.seat?.name)}</b>
      <b class="turn" part="turn" role="status">${isTurn ? strings.yourTurnNow : nothing}</b>
      ${view?.round && guest.isConnected ? nothing : button({ name: "leave", label: strings.leave, press: leave })}
    </div>
    ${
      view
        ? gameScreen(view, scene)
        : html`<div class="middle">
            ${logo(strings)}
            <h2>${settings.eventTitle || set?.title}</h2>
          </div>`
    }
    <p class="prompt" part="prompt" role="status">
      ${refusal || (view ? `${filling === undefined ? whatHappened(scene) : ""} ${next}` : strings.waiting)}
      <span class="spoken">${view ? spokenExtra(scene) : nothing}</span>
    </p>
    <div class="row seat">${seatButtons(scene, guest).map(button)}</div>
    ${guest.isConnected ? nothing : notice(strings.cutOff)}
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
  .screen:not([data-turn]) .letters {
    visibility: hidden;
  }
  .seat {
    min-height: max(2.6em, var(--_target, 0px));
  }
  .seat button {
    flex: 0 1 30%;
    min-width: max-content;
    font-size: 1.1em;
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
