import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { createList, type ShelfLabel } from "word-peril-core";
import { button } from "../../stage/controls";
import { field } from "../../stage/fields";
import type { EditorStrings } from "../strings";
import type { Desk } from "./desk";

export const labelText = ({ name, start }: ShelfLabel, untitled: string): string =>
  name.trim() || `${untitled}: ${start}`;

export function shelfBar(desk: Desk, title: string, strings: EditorStrings): TemplateResult {
  const { list, labels, justDeleted } = desk;
  const isKept = labels.some(({ id }) => id === list.id);
  const option = (label: ShelfLabel): TemplateResult =>
    html`<option value=${label.id} .selected=${live(label.id === list.id)}>
      ${labelText(label, strings.myList)}
    </option>`;
  const deleted = labels.filter(({ isDeleted }) => isDeleted);
  const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;
  return html`<div class="options shelf">
    ${field(
      strings.shelf,
      html`<select part="input" @change=${(event: Event) => void desk.open(valueOf(event))}>
        ${isKept ? nothing : html`<option value="" .selected=${live(true)}>${strings.newList}</option>`}
        ${labels.filter(({ isDeleted }) => !isDeleted).map(option)}
        ${deleted.length > 0 ? html`<optgroup label=${strings.deletedLists}>${deleted.map(option)}</optgroup>` : nothing}
      </select>`,
    )}
    ${field(strings.title, html`<input part="input" .value=${live(list.name)} placeholder=${title} @input=${(event: Event) => desk.edit({ name: valueOf(event) })} />`)}
    <div class="row">
      ${button({ name: "newList", label: strings.newList, press: () => desk.show(createList()) })}
      ${button({ name: "copyList", label: strings.copyList, disabled: !isKept, press: () => desk.copy(strings.copyOf(list.name || title)) })}
      ${button({ name: "deleteList", label: strings.deleteList, disabled: !isKept, press: () => void desk.delete() })}
    </div>
    ${justDeleted ? html`<p class="row" role="status">${strings.listDeleted(labelText(justDeleted, strings.myList))} ${button({ name: "restoreList", label: strings.restoreList, press: () => void desk.open(justDeleted.id) })}</p>` : nothing}
  </div>`;
}
