import { html, type TemplateResult } from "lit";
import { ruleLimits, type Choices, type Statistics } from "word-peril-core/wordguess";
import { field, select } from "../stage/fields";
import type { Strings } from "./strings";
import { totalsRow } from "../stage/totals";

export interface SettingsScene {
  strings: Strings;
  choices: Choices;
  /** The chosen list first. */
  lists: [string, string][];
  lengths: number[];
  choose(change: Partial<Choices>): void;
  useList(list: string): void;
}

const numbered = (numbers: number[]): [string, string][] =>
  [...new Set(numbers)].sort((a, b) => a - b).map((each) => [`${each}`, `${each}`]);

export function settingsForm({
  strings,
  choices,
  lists,
  lengths,
  choose,
  useList,
}: SettingsScene): TemplateResult {
  const least = choices.minLength || Math.min(5, choices.maxLength || 5);
  const length = least === (choices.maxLength || Math.max(5, least)) ? least : 0;
  const numWords = choices.numWords || 10;
  return html`<div class="settings">
    ${field(strings.wordList, select(lists[0]![0], [...new Map(lists)], useList))}
    ${field(
      strings.wordLength,
      select(
        `${length}`,
        [["0", strings.anyLength], ...numbered(length ? [...lengths, length] : lengths)],
        (each) => choose({ minLength: Number(each) || 1, maxLength: Number(each) || ruleLimits.maxLength }),
      ),
    )}
    ${field(
      strings.wordsInGame,
      select(`${numWords}`, numbered([1, 3, 5, 10, 20, numWords]), (each) =>
        choose({ numWords: Number(each) }),
      ),
    )}
  </div>`;
}

export function statisticsChart({ tries, ...totals }: Statistics, strings: Strings): TemplateResult {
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
