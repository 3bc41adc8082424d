// What only a TV and the phones of an online game need.
import { css, html, nothing, type TemplateResult } from "lit";
import type { RoomGuest } from "word-peril-core/room";
import { type Button, button, panel } from "../../stage/controls";
import { checkbox, field, fieldStyles } from "../../stage/fields";
import { qrCode } from "../../stage/qr-code";
import { invitationCard, invitationStyles } from "../game/room/invitation";
import type { Invitation, Scene } from "../game/scene";
import { audienceStage, styles as audienceStyles } from "../game/screens/audience";
import type { PhoneScene, PhoneStrings } from "./screens";

function invitationTo(code: string): Invitation {
  const url = new URL(location.pathname, location.href);
  url.searchParams.set("room", code);
  return { code, url: url.href };
}

export const lobbyCard = (code: string, strings: PhoneStrings): unknown =>
  invitationCard(invitationTo(code), strings);

export const tvStage = (
  scene: Scene | undefined,
  code: string,
  strings: PhoneStrings,
  toggleFullScreen: () => void,
): unknown =>
  audienceStage(scene, { invitation: scene && invitationTo(code) }, strings, toggleFullScreen, {
    invitationCard,
  });

const linkField = (label: string, address: string): TemplateResult =>
  html`<input
    part="input"
    readonly
    aria-label=${label}
    .value=${address}
    @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
  />`;

function ownersControls(guest: RoomGuest, { strings, dialogs }: PhoneScene): unknown {
  const { owner, isLocked = false } = guest.getSnapshot();
  if (!owner) return nothing;
  const answer = (name: "letIn" | "decline", id: string): TemplateResult =>
    button({
      name,
      label: strings[name],
      press: () => guest.manage({ type: "answer", guest: id, isLetIn: name === "letIn" }),
    });
  return html`${owner.requests.map(({ id, name }) => html`<p class="field"><b class="problem">${strings.asksToJoin(name)}</b>${answer("letIn", id)}${answer("decline", id)}</p>`)}
  ${field(
    strings.lockRoom,
    checkbox(isLocked, (isOn) => guest.manage({ type: "lock", isOn })),
  )}
  ${owner.guests.map(
    ({ id, name, isConnected }) =>
      html`<p class="field">
        <span><b translate="no">${name}</b> ${strings.guestState(isConnected)}</span
        >${button(dialogs.guarded({ name: "removeGuest", label: strings.removeGuest, press: () => guest.manage({ type: "remove", guest: id }) }, name))}
      </p>`,
  )}`;
}

/** `seat` is this phone's secret ticket. It goes in the link's fragment, which no server sees. */
export function roomPanel(
  guest: RoomGuest,
  code: string,
  seat: string,
  scene: PhoneScene,
  close: Button,
): TemplateResult {
  const [{ strings }, { url }] = [scene, invitationTo(code)];
  const more = (label: string, help: string, address: string): TemplateResult =>
    html`<details>
      <summary>${label}</summary>
      <p>${help}</p>
      ${linkField(label, address)}${qrCode(address, label)}
    </details>`;
  return panel(
    strings.roomMenu,
    [
      ownersControls(guest, scene),
      lobbyCard(code, strings),
      linkField(strings.inviteLink, url),
      more(strings.otherDevice, strings.privateLink, `${url}#seat=${seat}`),
      more(strings.showOnTv, strings.tvLink, `${url}&watch`),
    ],
    [close],
  );
}

export const styles = css`
  ${invitationStyles}${audienceStyles}${fieldStyles}
  summary {
    min-height: var(--_target, 0px);
    align-content: center;
    font-weight: 700;
    cursor: pointer;
  }
  details :is(input, .qr) {
    display: block;
    width: 100%;
    margin: 0.5em auto;
  }
  details .qr {
    max-width: 14em;
  }
`;
