import { type Result, resultItem } from "../../results/result";
import { choicesOf } from "../../session/choices";
import { gameEvents, tableOf } from "../game";
import { asWritten } from "../word-list";
import { shownGame } from "./commands";
import { listName, type State } from "./state";

/** The result of the running game. Wordguess asks for no name. */
export function resultsOf(state: State, now: number): Result[] {
  const playing = shownGame(state);
  if (!playing) return [];
  const {
    games: [game],
    view,
    id,
    since,
  } = playing;
  const words: { answer: string; wrong: string[]; isAnswered: boolean; isAbsent: boolean }[] = [];
  for (const event of gameEvents(game)) {
    const last = words.at(-1)!;
    if (event.type === "wordStarted")
      words.push({ answer: event.answer, wrong: [], isAnswered: false, isAbsent: true });
    else if (event.type === "gaveUp") last.isAbsent = false;
    else if (event.type === "guessed" && event.outcome === "solved") last.isAnswered = true;
    else if (event.type === "guessed") last.wrong.push(event.word);
  }
  const list = state.hasLists ? listName(state, choicesOf(state.choices).list) : "";
  return [
    {
      version: 1,
      id,
      game: "wordguess",
      list: { id: list, title: state.list?.name ?? list },
      player: { id, name: "" },
      time: now,
      seconds: Math.round(Math.max(0, now - since) / 1000),
      score: view.score,
      isFinished: view.wordNumber === view.numWords && view.result !== undefined,
      items: words.map((word) => resultItem({ answer: asWritten(word.answer, tableOf(game).words) }, word)),
    },
  ];
}
