import { defaultClue } from "word-peril-core";
import { html } from "lit";
import type { EditorUser } from "../../editor/user";
import { board, shownTiles } from "../board/template";
import { orderField } from "./order-field";
import type { HostScene } from "./scene";
import { clueBar } from "./screens/titles";

export function editorUser(scene: HostScene): EditorUser {
  const {
    strings,
    send,
    snapshot: { settings, variant, plan },
  } = scene;
  const { rules, minutes, turnSeconds, rounds, order, hostless, computers } = settings;
  const perDay = rounds || 1;
  return {
    game: "peril",
    board: rules.board,
    settings: () => ({
      rules: variant ? undefined : rules,
      minutes,
      turnSeconds,
      rounds: plan ? undefined : rounds,
      order,
      hostless,
      computers,
      variantName: variant,
    }),
    daily: {
      perDay,
      attributes: {
        hostless: true,
        daily: true,
        locked: true,
        rounds: perDay,
        players: strings.player(1),
        variant,
        computer: computers[0]?.level,
        "turn-seconds": turnSeconds,
      },
    },
    fields: orderField(scene),
    drawPuzzle({ text, clue, language }) {
      const tiles = text && shownTiles(text, rules.board, language);
      return (
        tiles &&
        html`${board(tiles, strings, { whole: true })}${clueBar(clue.toUpperCase() || defaultClue, strings)}`
      );
    },
    send,
    play: () => send({ type: "showScreen", screen: "players" }),
  };
}
