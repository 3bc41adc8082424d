// One page is the host's, the projector's and a phone's. Its address says which.
import { registerPicture, WordPerilGame } from "word-peril-lit";
import { WordPerilPlayer } from "word-peril-lit/player";
import { mysteryWheel } from "./mystery-wheel";
import { mysteryPicture } from "./picture";

const query = new URLSearchParams(location.search);
const language = query.get("lang") ?? navigator.language;
document.documentElement.lang = language;
registerPicture(mysteryWheel.name, mysteryPicture);

function element(): HTMLElement {
  const room = query.get("room");
  if (room) return Object.assign(new WordPerilPlayer(), { server: "./", room });
  const game = new WordPerilGame();
  if (query.has("projector")) game.audience = true;
  else
    [game.variant, game.server, game.playerSrc, game.audienceSrc] = [
      mysteryWheel,
      "./",
      "./",
      `?projector&lang=${language}`,
    ];
  return game;
}

document.querySelector("main")!.append(Object.assign(element(), { autofocus: true }));
