import { css, html, type TemplateResult } from "lit";

/** A row of big figures, each under its name. */
export function totalsRow(figures: [name: string, value: string | number][]): TemplateResult {
  return html`<dl class="totals">
    ${figures.map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}

export const totalsStyles = css`
  .totals {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6.2em, 1fr));
    gap: 0.4em;
    text-align: center;
  }
  dd {
    font-size: 2em;
    font-weight: 800;
  }
`;
