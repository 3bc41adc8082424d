import { WordPerilCannon } from "../cannon";
import { unpackList } from "../lists/packed";

const game = new WordPerilCannon();
void unpackList(game).then(async (list) => {
  if (list) game.mode = "own";
  document.querySelector("main")!.append(game);
  const { session } = game;
  await session.ready;
  if (list && !session.getSnapshot().choices.listId)
    session.send({ type: "choose", choices: { listId: list.id } });
});
