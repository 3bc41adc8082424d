import { html, noChange, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { ShelfLabel } from "word-peril-core";
import type { EditorSnapshot, ListEditor } from "word-peril-core/editor";
import type { EditorStrings } from "../locales/en";
import { button } from "../stage/controls";
import { field, select } from "../stage/fields";
import { labelText } from "../stage/labels";

export function shelfBar(
  snapshot: EditorSnapshot,
  send: ListEditor["send"],
  askToErase: () => unknown,
  strings: EditorStrings,
  language: string,
): TemplateResult {
  const { list, labels, versions, justDeleted, busy, title = strings.myList } = snapshot;
  const isKept = labels.some(({ id }) => id === list.id);
  // While a list is opening, leave the selection where the user put it.
  const selected = (isOpen: boolean): unknown => (busy ? noChange : live(isOpen));
  /** Lists of one name are numbered, in an order that saving does not change. */
  const nameOf = (label: ShelfLabel): string => {
    const name = labelText(label, strings.myList);
    const earlier = labels.filter(
      (each) =>
        each.id < label.id && each.isDeleted === label.isDeleted && labelText(each, strings.myList) === name,
    );
    return earlier.length > 0 ? `${name} (${earlier.length + 1})` : name;
  };
  const option = (label: ShelfLabel): TemplateResult =>
    html`<option value=${label.id} .selected=${selected(label.id === list.id)}>${nameOf(label)}</option>`;
  const deleted = labels.filter(({ isDeleted }) => isDeleted);
  const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;
  const earlier = versions.flatMap(({ text, time, size }, index): [string, string][] =>
    text === list.text
      ? []
      : [
          [
            `${index}`,
            `${time ? new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }) : "…"} (${strings.listSize(size)})`,
          ],
        ],
  );
  return html`<div class="options shelf">
    ${field(
      strings.shelf,
      html`<select part="input" @change=${(event: Event) => send({ type: "openList", id: valueOf(event) })}>
        ${isKept ? nothing : html`<option value="" .selected=${selected(true)}>${strings.newList}</option>`}
        ${labels.filter(({ isDeleted }) => !isDeleted).map(option)}
        ${deleted.length > 0 ? html`<optgroup label=${strings.deletedLists}>${deleted.map(option)}</optgroup>` : nothing}
      </select>`,
    )}
    ${field(strings.title, html`<input part="input" ?readonly=${busy} .value=${live(list.name)} placeholder=${title} @input=${(event: Event) => send({ type: "edit", name: valueOf(event) })} />`)}
    <div class="row">
      ${button({ name: "newList", label: strings.newList, press: () => send({ type: "newList" }) })}
      ${button({ name: "copyList", label: strings.copyList, disabled: !isKept, press: () => send({ type: "copyList", name: strings.copyOf(list.name || title) }) })}
      ${button({ name: "deleteList", label: strings.deleteList, disabled: !isKept, press: () => send({ type: "deleteList" }) })}
      ${deleted.length > 0 ? button({ name: "eraseDeleted", label: strings.eraseDeleted, press: askToErase }) : nothing}
      ${earlier.length > 0 ? select("", [["", strings.earlierText], ...earlier], (index) => send({ type: "restoreVersion", index: Number(index) }), strings.earlierText) : nothing}
    </div>
    ${justDeleted ? html`<p class="row" role="status">${strings.listDeleted(labelText(justDeleted, strings.myList))} ${button({ name: "restoreList", label: strings.restoreList, press: () => send({ type: "openList", id: justDeleted.id }) })}</p>` : nothing}
  </div>`;
}
