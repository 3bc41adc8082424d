import { note } from "word-peril-core";
import type { Picture } from "word-peril-lit";

const box = Object.assign(document.createElement("div"), {
  className: "box",
  textContent: "?",
  ariaHidden: "true",
});

/** It is drawn on top of the wheel's own picture, and only while the box opens. */
export const mysteryPicture: Picture = {
  draw({ snapshot: { spin }, text }) {
    // A spin has a number from 1, and any other move in suspense has one below 0.
    if (!spin?.isTurning || spin.number > 0) return undefined;
    return { overlay: box, prompt: text(note("mystery/opening", "The box opens…")) };
  },
  styles: `
    .box {
      position: absolute;
      inset: 0;
      display: grid;
      place-content: center;
      width: 40cqmin;
      height: 40cqmin;
      margin: auto;
      border: 1.5cqmin solid #ffd23f;
      border-radius: 4cqmin;
      font-size: 28cqmin;
      font-weight: 800;
      color: #fff;
      background: #7b2cbf;
    }
    @media (prefers-reduced-motion: no-preference) {
      .box { animation: shake 0.25s infinite alternate; }
    }
    @keyframes shake {
      from { rotate: -5deg; }
      to { rotate: 5deg; }
    }`,
};
