import { html, type TemplateResult } from "lit";
import { type Choices, type GameView, ruleLimits, type Statistics } from "word-peril-core/wordguess";
import type { WordguessStrings } from "../../locales/en";
import { type Button, panel } from "../../stage/controls";
import { pastDays } from "../../stage/past-days";
import { checkbox, field, select } from "../../stage/fields";
import { labelText } from "../../stage/labels";
import { totalsRow } from "../../stage/totals";
import { type DialogName, nameOfList, type Scene } from "./scene";
import { hardModeNote } from "./screen";

const numbered = (numbers: number[]): [string, string][] =>
  [...new Set(numbers)].sort((a, b) => a - b).map((each) => [`${each}`, `${each}`]);

function settingsForm(scene: Scene): TemplateResult {
  const {
    snapshot: { choices, lists = [], shelf = [], lengths = [] },
    strings,
    send,
  } = scene;
  const { list, minLength, maxLength, numWords, hard = false } = choices!;
  const length = minLength === maxLength ? minLength : 0;
  const choose = (choices: Partial<Choices>): void => send({ type: "choose", choices });
  const useList = (list: string): void =>
    list.startsWith("shelf:") ? send({ type: "chooseList", id: list.slice(6) }) : choose({ list });
  const names = new Map([
    ...[list, ...lists].map((each) => [each, nameOfList(scene, each)] as const),
    ...shelf.map((label) => [`shelf:${label.id}`, labelText(label, strings.myList)] as const),
  ]);
  return html`<div class="settings">
    ${field(strings.wordList, select(list, [...names], useList))}
    ${field(
      strings.wordLength,
      select(
        `${length}`,
        [["0", strings.anyLength], ...numbered(length ? [...lengths, length] : [...lengths])],
        (each) => choose({ minLength: Number(each) || 1, maxLength: Number(each) || ruleLimits.maxLength }),
      ),
    )}
    ${field(
      strings.wordsInGame,
      select(`${numWords}`, numbered([1, 3, 5, 10, 20, numWords]), (each) =>
        choose({ numWords: Number(each) }),
      ),
    )}
    ${field(
      strings.hardMode,
      checkbox(hard, (hard) => choose({ hard })),
    )}
    ${hardModeNote(scene)}
  </div>`;
}

function statisticsChart({ tries, ...totals }: Statistics, strings: WordguessStrings): TemplateResult {
  const counts = Array.from(
    { length: Math.max(5, ...Object.keys(tries).map(Number)) },
    (_, index) => tries[index + 1] ?? 0,
  );
  const most = Math.max(1, ...counts);
  return html`${totalsRow(Object.entries(totals).map(([name, value]) => [strings.statistic(name as keyof typeof totals), value]))}
    <table class="chart" part="chart">
      <caption>
        ${strings.tries}
      </caption>
      ${counts.map(
        (count, index) =>
          html`<tr>
            <th scope="row">${index + 1}</th>
            <td><i .style=${`width:${(85 * count) / most}%`}></i>${count}</td>
          </tr>`,
      )}
    </table>`;
}

function rulesOf(view: GameView | undefined, strings: WordguessStrings): string[] {
  const [first = "", ...others] = strings.rulesText();
  return [
    view?.firstLetter === "" ? strings.noLetterGiven : first,
    ...others,
    ...(view?.hard ? [strings.hardRule] : []),
  ];
}

export function wordguessDialog(
  name: DialogName,
  close: Button,
  scene: Scene,
  statistics: Statistics | undefined,
): TemplateResult {
  const {
    strings,
    snapshot: { view },
  } = scene;
  if (name === "statistics")
    return panel(strings.statistics, statistics && statisticsChart(statistics, strings), [close]);
  const { daily } = scene.snapshot;
  const play = (date: string): void => (close.press(), scene.send({ type: "playDay", date }));
  if (name === "pastDays")
    return panel(strings.pastDays, daily && pastDays(daily, strings, scene.language, play), [close]);
  if (name === "rules")
    return panel(
      strings.rules,
      rulesOf(view, strings).map((rule) => html`<p class="rule">${rule}</p>`),
      [close],
    );
  return panel(strings.settings, settingsForm(scene), [
    { name: "editLists", label: strings.editLists, press: scene.edit },
    close,
  ]);
}
