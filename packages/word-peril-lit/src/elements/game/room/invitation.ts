import { css, html, type TemplateResult } from "lit";
import type { RoomNotices } from "../../../locales/en";
import { roomStrings } from "../../../locales/en-room";
import { isLocalhost } from "../../../stage/addresses";
import { qrCode } from "../../../stage/qr-code";
import type { Invitation } from "../scene";

export function invitationCard(
  { code, url }: Invitation,
  given: RoomNotices,
  isForAudience = false,
): TemplateResult {
  const strings = { ...roomStrings, ...given };
  // The advice on making the server reachable is for the host, so the audience does not see it.
  if (isLocalhost(url))
    return html`<div class="invitation" part="invitation">
      <p>${isForAudience ? "" : strings.onlyHere} <b class="code">${code}</b></p>
    </div>`;
  return html`<div class="invitation" part="invitation">
    ${qrCode(url, strings.roomQrCode)}
    <p>${strings.joinAt(url.replace(/[?#].*/, ""))} <b class="code">${code}</b></p>
  </div>`;
}

export const invitationStyles = css`
  .invitation {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.6em 1.5em;
    text-align: center;
  }
  .invitation .qr {
    flex: none;
    width: min(15em, 32cqh);
  }
  .invitation p {
    flex: 1 1 14em;
    font-size: 1.2em;
    overflow-wrap: anywhere;
  }
  .code {
    display: block;
    font-size: 2.8em;
    letter-spacing: 0.1em;
    color: var(--_accent);
  }
`;
