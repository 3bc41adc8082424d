import { css, html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { RoomHost } from "word-peril-core/room";
import type { DialogController } from "../../../controllers/dialogs";
import type { PerilStrings, RoomStrings } from "../../../locales/en";
import { button, type Button, panel } from "../../../stage/controls";
import { checkbox, field, select } from "../../../stage/fields";
import type { DialogName, Invitation } from "../scene";
import { invitationCard, invitationStyles } from "./invitation";

export interface RoomScene {
  room: RoomHost | undefined;
  invitation: Invitation | undefined;
  problem: string | undefined;
  strings: PerilStrings & RoomStrings;
  closeRoom(): void;
  dialogs: DialogController<DialogName>;
}

const line = (label: unknown, ...controls: unknown[]): TemplateResult =>
  html`<li><span>${label}</span>${controls}</li>`;

function requestList(room: RoomHost, { strings }: RoomScene): TemplateResult[] {
  return room
    .getSnapshot()
    .requests.map(({ id, name, team, replaces }) =>
      line(
        html`<b class="problem"
          >${replaces ? strings.asksToReplace(replaces) : strings.asksToJoin(name, team)}</b
        >`,
        button({ name: "letIn", label: strings.letIn, primary: true, press: () => room.answer(id, true) }),
        button({ name: "decline", label: strings.decline, press: () => room.answer(id, false) }),
      ),
    );
}

function guestList(room: RoomHost, scene: RoomScene): TemplateResult {
  const { strings, dialogs } = scene;
  const { guests, seats, emptySeats, removed } = room.getSnapshot();
  const guestLine = ({ id, name, seat = "", isConnected }: (typeof guests)[number]): unknown => {
    // A guest who is only watching can also be given a new seat under their own name.
    const choices = [...new Set(["", ...seats, ...(seat ? [] : [name])])].map((each): [string, string] => [
      each,
      each || strings.watches,
    ]);
    return keyed(
      id,
      line(
        html`<b>${name}</b>
          <span class=${isConnected ? "muted" : "problem"}>${strings.guestState(isConnected)}</span>`,
        select(seat, choices, (chosen) => room.move(id, chosen || undefined), strings.seatOf(name)),
        button(
          dialogs.guarded(
            { name: "removeGuest", label: strings.removeGuest, press: () => room.remove(id) },
            name,
          ),
        ),
      ),
    );
  };
  const seatLines = (seat: string): unknown => {
    const team = guests.filter((guest) => guest.seat === seat);
    const drop = button(
      dialogs.guarded({ name: "dropSeat", label: strings.dropSeat, press: () => room.dropSeat(seat) }, seat),
    );
    if (emptySeats.includes(seat))
      return line(
        html`<i>${seat}</i>`,
        button({ name: "playSeat", label: strings.playSeat, press: () => room.playSeat(seat) }),
      );
    return [
      team.length === 1 && team[0]!.name === seat && team[0]!.isConnected
        ? nothing
        : line(html`<i>${strings.playAs}: ${seat}</i>`, drop),
      team.map(guestLine),
    ];
  };
  return html`<ul class="guests">
    ${requestList(room, scene)}${seats.map(seatLines)}${guests.filter(({ seat }) => seat === undefined).map(guestLine)}
    ${removed.map(({ id, name }) => line(html`<s>${name}</s>`, button({ name: "letBack", label: strings.letBack, press: () => room.letBack(id) })))}
  </ul>`;
}

function roomControls(room: RoomHost, { strings }: RoomScene): TemplateResult {
  const { guests, isLocked, hasTeams } = room.getSnapshot();
  return html`<div class="row room-controls">
    <b role="status"
      >${guests.length > 0 ? strings.headCount(guests.filter(({ isConnected }) => isConnected).length, guests.length) : strings.noGuests}</b
    >
    ${field(strings.teams, checkbox(hasTeams, room.allowTeams))}
    ${field(strings.lockRoom, checkbox(isLocked, room.lock))}
  </div>`;
}

export function roomPanel(scene: RoomScene, close: Button): TemplateResult {
  const { room, invitation, problem, strings, closeRoom, dialogs } = scene;
  const body = html`<p role="status" class=${problem ? "problem" : ""}>
      ${problem ?? (invitation ? nothing : strings.connecting)}
    </p>
    ${invitation && room ? [invitationCard(invitation, strings), roomControls(room, scene), guestList(room, scene)] : nothing}`;
  return panel(strings.invite, body, [
    ...(invitation
      ? [dialogs.guarded({ name: "closeRoom", label: strings.closeRoom, press: closeRoom })]
      : []),
    close,
  ]);
}

export const styles = css`
  ${invitationStyles}
  .room-controls {
    position: sticky;
    top: 0;
    z-index: 1;
    justify-content: space-between;
    padding: 0.3em 0;
    background: var(--_panel);
  }
  .guests li > span {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .guests select {
    width: 10em;
  }
  .guests li {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0.2em 0;
  }
  @container stage (aspect-ratio < 1) {
    .guests li {
      flex-wrap: wrap;
      justify-content: end;
    }
    .guests li > span {
      flex-basis: 100%;
    }
  }
`;
