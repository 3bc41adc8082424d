import type { CSSResultGroup } from "lit";
import { theme } from "../../stage/theme";
import { boardStyles } from "./board";
import { layoutStyles } from "./layout";
import { letterStyles } from "./letters";
import { scoreboardStyles } from "./scoreboard";

// Imported in one place, the sheets lie side by side in a bundle, which gzips half a kilobyte smaller.
export const perilStyles: CSSResultGroup = [theme, layoutStyles, boardStyles, letterStyles, scoreboardStyles];
