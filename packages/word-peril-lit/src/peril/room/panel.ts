import { css, html, nothing, type TemplateResult } from "lit";
import type { RoomHost } from "word-peril-core/room";
import { button, panel, type Button } from "../../stage/controls";
import { checkbox, field, fieldStyles, select } from "../../stage/fields";
import type { Invitation } from "../scene";
import type { FirstStrings } from "../strings";
import { invitationCard, invitationStyles } from "./invitation";
import type { RoomStrings } from "./strings";

export interface RoomScene {
  room: RoomHost | undefined;
  invitation: Invitation | undefined;
  problem: string | undefined;
  strings: FirstStrings & RoomStrings;
  closeRoom(): void;
}

function guestList(room: RoomHost, strings: RoomStrings): TemplateResult {
  const { guests, seats, isLocked } = room.getSnapshot();
  const choices = ["", ...seats].map((each): [string, string] => [each, each || strings.watches]);
  return html`${guests.length === 0 ? html`<p class="muted">${strings.noGuests}</p>` : nothing}
    <ul class="guests">
      ${guests.map(
        ({ id, name, seat = "", isConnected }) =>
          html`<li>
            <span
              ><b>${name}</b>
              <span class=${isConnected ? "muted" : "problem"}>${strings.guestState(isConnected)}</span></span
            >
            ${select(seat, choices, (chosen) => room.move(id, chosen || undefined), strings.seatOf(name))}
            ${button({ name: "removeGuest", label: strings.removeGuest, press: () => room.remove(id) })}
          </li>`,
      )}
    </ul>
    ${field(strings.lockRoom, checkbox(isLocked, room.lock))}`;
}

export function roomPanel(
  { room, invitation, problem, strings, closeRoom }: RoomScene,
  close: Button,
): TemplateResult {
  const body = html`<p role="status" class=${problem ? "problem" : ""}>
      ${problem ?? (invitation ? nothing : strings.connecting)}
    </p>
    ${invitation ? [invitationCard(invitation, strings), guestList(room!, strings)] : nothing}`;
  return panel(strings.invite, body, [
    ...(invitation ? [{ name: "closeRoom", label: strings.closeRoom, press: closeRoom }] : []),
    close,
  ]);
}

export const styles = css`
  ${fieldStyles}
  ${invitationStyles}
  .guests li {
    display: grid;
    grid-template-columns: 1fr minmax(0, 10em) auto;
    align-items: center;
    gap: 0.5em;
    padding: 0.2em 0;
  }
  @container stage (aspect-ratio < 1) {
    .guests li {
      grid-template-columns: 1fr auto;
    }
    .guests li > span {
      grid-column: 1 / -1;
    }
  }
`;
