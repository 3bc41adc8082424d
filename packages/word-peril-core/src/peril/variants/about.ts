import { type About, note } from "../../index";
import { aboutProgramme } from "../game/programme-about";

/** What set-up shows of each built-in variant. Kept here so that a page need not load the variants' code. */
export const aboutVariants = {
  wheel: {
    name: /* @__PURE__ */ note("wheel", "Wheel"),
    summary: /* @__PURE__ */ note("wheel/summary", "Spin for points, name consonants and buy vowels."),
    icon: "M12 3a9 9 0 1 0 .01 0M12 3v18M3 12h18M5.6 5.6l12.8 12.8M18.4 5.6 5.6 18.4",
  },
  hangman: {
    name: /* @__PURE__ */ note("hangman", "Hangman"),
    summary: /* @__PURE__ */ note(
      "hangman/summary",
      "Everybody shares a few balloons, and each miss lets one go.",
    ),
    icon: "M12 2C4 2 5 13 12 16c7-3 8-14 0-14M12 16c-3 3 2 3 0 6",
  },
  "toss-up": {
    name: /* @__PURE__ */ note("toss-up", "Toss-up"),
    summary: /* @__PURE__ */ note(
      "toss-up/summary",
      "Tiles show one by one, and the first to buzz may solve.",
    ),
    icon: "M3 17h18v4H3zM6 17a6 6 0 0 1 12 0M12 3v4M4 6l3 3M20 6l-3 3",
  },
  bonus: {
    name: /* @__PURE__ */ note("bonus", "Bonus round"),
    summary: /* @__PURE__ */ note("bonus/summary", "The leader plays alone, against the clock."),
    icon: "m12 2 3 7 7 .5-5.5 5L18 22l-6-4-6 4 1.5-7.5L2 9.5 9 9z",
  },
  race: {
    name: /* @__PURE__ */ note("race", "Race"),
    summary: /* @__PURE__ */ note("race/summary", "Everybody answers at once, on their own phone."),
    icon: "M5 22V3h15v11H5M10 3v11M15 3v11M5 8.5h15",
  },
  programme: aboutProgramme,
} satisfies Record<string, About>;
