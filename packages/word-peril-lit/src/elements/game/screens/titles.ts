import { html, type TemplateResult } from "lit";
import type { Look } from "word-peril-core";
import { isOwnPicture } from "../../../stage/clue-picture";
import type { PerilStrings } from "../../../locales/en";
import { clueIn } from "../../../stage/labels";
import { shownTiles, tileGrid } from "../../board/template";

export const ownLogo = ({ logo }: Look = {}): TemplateResult | undefined =>
  isOwnPicture(logo) ? html`<img class="own-logo" src=${logo} alt="" />` : undefined;

/** The game's name on tiles, unless the page or the show has a logo of its own. */
export function logo({ name }: PerilStrings, look?: Look): TemplateResult {
  const shape = { rows: 3, columns: Math.min(200, Math.max(12, name.length + 2)) };
  return html`<slot name="logo"
    >${ownLogo(look) ?? tileGrid(shownTiles(name, shape), { whole: true, shape })}</slot
  >`;
}

export function clueBar(clue: string, strings: PerilStrings): TemplateResult {
  return html`<p class="clue" part="clue" .style=${`--length:${clue.length}`}>
    <span><span class="spoken">${strings.clue}: </span>${clueIn(clue, strings)}</span>
  </p>`;
}
