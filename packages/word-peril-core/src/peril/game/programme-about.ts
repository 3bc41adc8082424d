import { note } from "../../text/note";
import type { About } from "./variant";

/** This has its own file, so that set-up can show it without loading the programme's code. */
export const aboutProgramme: About = {
  name: /* @__PURE__ */ note("programme", "Programme"),
  summary: /* @__PURE__ */ note("programme/summary", "A whole show: several kinds of round, and a finale."),
  icon: "M3 7h18v13H3zM8 2l4 5 4-5M10 11v5l4-2.5z",
};
