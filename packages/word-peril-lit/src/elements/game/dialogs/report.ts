import { html, type TemplateResult } from "lit";
import { type Button, panel, table } from "../../../stage/controls";
import type { VariantReport } from "../pictures";
import { endedGame } from "../ended-game";
import type { HostScene } from "../scene";

export function reportPanel(
  { tables, hardest }: VariantReport,
  scene: HostScene,
  close: Button,
): TemplateResult {
  const { strings, dialogs, page } = scene;
  const again = hardest && {
    name: "playHardest",
    label: strings.playHardest,
    disabled: hardest.length === 0 || !scene.available.includes("playAgain"),
    press: () => (dialogs.open(undefined), scene.send({ type: "playAgain", puzzles: hardest })),
  };
  return panel(strings.report, html`<div class="race-report">${tables.map((rows) => table(rows))}</div>`, [
    ...(again ? [again] : []),
    { name: "saveCsv", label: strings.saveCsv, press: () => page.output("saveCsv", endedGame(scene)) },
    close,
  ]);
}
