import { html, type TemplateResult } from "lit";
import type { Puzzleset } from "word-peril-core";
import { type Button, button, panel } from "../../../stage/controls";
import { checkbox, field } from "../../../stage/fields";
import type { HostScene } from "../scene";

/** Offers the built-in sets, and a choice of clues from the first. Those choices share its played record. */
export function builtInPanel(
  [usual, ...others]: Puzzleset[],
  unticked: Set<string>,
  { strings, send, dialogs }: HostScene,
  close: Button,
): TemplateResult {
  const { title, puzzles } = usual!;
  const clues = [...new Set(puzzles.map(({ clue }) => clue))];
  const ticked = clues.filter((clue) => !unticked.has(clue));
  const tick = (clue: string, isTicked: boolean): void => {
    unticked[isTicked ? "delete" : "add"](clue);
    dialogs.open("builtIn");
  };
  const use = (puzzleset: Puzzleset): void => {
    dialogs.close();
    send({ type: "choosePuzzleset", puzzleset });
  };
  const chosen = {
    title: ticked.length > 3 ? title : ticked.join(" + "),
    record: title,
    puzzles: puzzles.filter(({ clue }) => !unticked.has(clue)),
  };
  return panel(
    strings.builtIn,
    html`<div class="row">
        ${others.map((set, index) => button({ name: index ? "set" : "easySet", label: index ? set.title : strings.easySet, press: () => use(set) }))}
      </div>
      <h3>${title}</h3>
      <div class="fields">
        ${clues.map((clue) =>
          field(
            clue,
            checkbox(!unticked.has(clue), (isTicked) => tick(clue, isTicked)),
          ),
        )}
      </div>`,
    [
      {
        name: "chosenClues",
        label: strings.chosenClues,
        primary: true,
        disabled: ticked.length === 0,
        press: () => use(chosen),
      },
      close,
    ],
  );
}
