import { unpackList } from "../lists/packed";
import { WordPerilWordguess } from "../wordguess";
import { choicesFor } from "./from-shelf";

const game = new WordPerilWordguess();
void unpackList(game).then((list) => {
  const choices = list && choicesFor(list);
  Object.assign(game, {
    wordList: choices?.list,
    minLen: choices?.minLength,
    maxLen: choices?.maxLength,
    numWords: choices?.numWords,
  });
  document.querySelector("main")!.append(game);
});
