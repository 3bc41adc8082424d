import { html, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import type { Choices } from "word-peril-core/cannon";

const picture = (content: unknown): TemplateResult =>
  html`<svg viewBox="0 0 90 56" aria-hidden="true">${content}</svg>`;

const block = (x: number, y: number, turn: number, colour: string, sign: string): SVGTemplateResult =>
  svg`<g transform="translate(${x} ${y}) rotate(${turn})"><rect x="-13" y="-13" width="26" height="26" rx="6" fill=${colour} /><text y="7" fill="#fff" font-size="20" font-weight="800" text-anchor="middle">${sign}</text></g>`;

export const modePictures: Record<Choices["mode"], TemplateResult> = {
  lessons: picture([
    svg`<rect x="3" y="8" width="84" height="42" rx="8" fill="#dbe4ff" stroke="#1c1440" stroke-width="2" />`,
    block(28, 29, 0, "#18794e", "F"),
    block(62, 29, 0, "#0b62bd", "J"),
  ]),
  words: picture([
    block(16, 33, -10, "#c62a45", "a"),
    block(45, 22, 4, "#0b62bd", "b"),
    block(74, 33, 10, "#18794e", "c"),
  ]),
  maths: picture([
    block(16, 24, -6, "#6e56cf", "2"),
    block(45, 33, 0, "#b84a00", "+"),
    block(74, 24, 6, "#0b62bd", "3"),
  ]),
  trivia: picture(
    svg`<path d="M24 3h42a10 10 0 0 1 10 10v22a10 10 0 0 1-10 10H44L30 55V45h-6a10 10 0 0 1-10-10V13A10 10 0 0 1 24 3" fill="#c62a45" /><text x="45" y="37" fill="#fff" font-size="36" font-weight="800" text-anchor="middle">?</text>`,
  ),
  own: picture(
    svg`<rect x="20" y="3" width="40" height="50" rx="5" fill="#fff" stroke="#0b62bd" stroke-width="3" /><path d="M28 16h24M28 28h24M28 40h14" stroke="#0b62bd" stroke-width="4" stroke-linecap="round" /><path d="m70 14 8 6-18 24-10 5 2-11z" fill="#ffc53d" stroke="#1c1440" stroke-width="2" stroke-linejoin="round" />`,
  ),
};

const star = "m0-13 4 8.5 9 1.2-6.6 6.4 1.6 9.2L0 8l-8 4.3 1.6-9.2L-13-3.3l9-1.2z";

export const stars = (count: number): TemplateResult =>
  html`<svg viewBox="-45 -15 90 30" aria-hidden="true">
    ${Array.from({ length: count }, (_, index) => svg`<path transform="translate(${(index - (count - 1) / 2) * 29})" d=${star} fill="#ffc53d" stroke="#8a4600" stroke-width="1.5" stroke-linejoin="round" />`)}
  </svg>`;

export function helpPicture(label: string): TemplateResult {
  return html`<svg class="help-picture" viewBox="0 0 200 170" role="img" aria-label=${label}>
    <rect width="200" height="170" rx="12" fill="#8fd6ff" />
    <path d="M0 120h200v38a12 12 0 0 1-12 12H12a12 12 0 0 1-12-12z" fill="#4cc15e" />
    <path d="M100 118 146 44" stroke="#ff2d87" stroke-width="5" stroke-linecap="round" />
    <path d="m100 118 13-21" stroke="#6e56cf" stroke-width="13" stroke-linecap="round" />
    <path d="M82 122a18 18 0 0 1 36 0z" fill="#8e6bf0" />
    <g fill="#fff" stroke-width="3">
      <rect x="120" y="18" width="58" height="26" rx="7" stroke="#e5484d" />
      <rect x="20" y="48" width="58" height="26" rx="7" stroke="#0b74de" />
      <rect x="42" y="132" width="80" height="28" rx="7" stroke="#1c1440" />
      <rect x="128" y="132" width="32" height="28" rx="7" fill="#ffc53d" stroke="#1c1440" />
    </g>
    <path d="M152 139v9h-15m5-5-5 5 5 5" fill="none" stroke="#1c1440" stroke-width="2.5" />
    <path d="m166 36 2 22 5-6 8-1z" fill="#fff" stroke="#1c1440" stroke-width="2" stroke-linejoin="round" />
    <g fill="#111a45" font-size="18" font-weight="800" text-anchor="middle">
      <text x="147" y="37">zoo</text>
      <text x="49" y="67">taxi</text>
      <text x="82" y="152">zoo</text>
    </g>
  </svg>`;
}
