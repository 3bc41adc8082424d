import { projectorKey } from "../elements/game/projector";
import { WordPerilGame } from "../index";
import { showPage } from "./show-page";

// The projector window is this same file.
showPage(
  Object.assign(new WordPerilGame(), { audience: projectorKey() !== undefined, audienceSrc: location.href }),
);
