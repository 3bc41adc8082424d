import { html, nothing, type TemplateResult } from "lit";
import type { Puzzleset } from "word-peril-core";
import type { EditorUser } from "../../lists/editor/editor";
import { panel, type Button } from "../../stage/controls";
import { checkbox, field } from "../../stage/fields";
import { board, clueBar, shownTiles } from "../parts/board";
import type { PanelScene } from "../scene";
import { orderField } from "./settings";

export function editorUser(scene: PanelScene): EditorUser {
  const { strings, send } = scene;
  const {
    settings: { rules, minutes, rounds, order, hostless, computers },
    variant,
  } = scene.snapshot;
  return {
    game: "peril",
    board: rules.board,
    settings: {
      rules: variant ? undefined : rules,
      minutes,
      rounds,
      order,
      hostless,
      computers,
      variantName: variant,
    },
    fields: orderField(scene),
    drawPuzzle({ text, clue, language }) {
      const tiles = shownTiles(text, rules.board, language);
      return tiles ? html`${board(tiles, strings, { whole: true })}${clueBar(clue, strings)}` : nothing;
    },
    pickFiles: () => send({ type: "pickFiles" }),
    done: (list, isToPlay) => send(list ? { type: "useList", list, isToPlay } : { type: "openPanel" }),
  };
}

export interface BuiltIn {
  builtInPuzzles: Puzzleset;
  easyPuzzles: Puzzleset;
  unticked: Set<string>;
}

/** The built-in puzzles, by clue. Any choice of them shares the whole set's played record. */
export function builtInPanel(
  { builtInPuzzles: { title, puzzles }, easyPuzzles, unticked }: BuiltIn,
  { strings, send }: PanelScene,
  close: Button[],
): TemplateResult {
  const clues = [...new Set(puzzles.map(({ clue }) => clue))];
  const ticked = clues.filter((clue) => !unticked.has(clue));
  const tick = (clue: string, isTicked: boolean): void => {
    unticked[isTicked ? "delete" : "add"](clue);
    send({ type: "openPanel", panel: "builtIn" });
  };
  const chosen = {
    title: ticked.length > 3 ? title : ticked.join(" + "),
    record: title,
    puzzles: puzzles.filter(({ clue }) => !unticked.has(clue)),
  };
  return panel(
    strings.builtIn,
    html`<div class="fields">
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
        press: () => send({ type: "useSet", puzzleset: chosen }),
      },
      {
        name: "easySet",
        label: strings.easySet,
        press: () => send({ type: "useSet", puzzleset: easyPuzzles }),
      },
      ...close,
    ],
  );
}
