import { WordPerilGame } from "../game";
import { unpackList } from "../lists/packed";
import { puzzlesOf } from "../lists/readings";
import { listStrings } from "../lists/strings";
import { keyParameter } from "./projector-link";

const game = new WordPerilGame();
void unpackList(game).then((list) => {
  const result = list && puzzlesOf(list, listStrings.myList);
  if (result?.ok) game.puzzleset = result.puzzleset;
  // The projector window is this same file.
  game.audience = new URLSearchParams(location.search).has(keyParameter);
  game.audienceSrc = location.href;
  document.querySelector("main")!.append(game);
});
