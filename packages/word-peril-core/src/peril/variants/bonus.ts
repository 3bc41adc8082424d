import {
  type Action,
  type Alphabet,
  applyAction,
  byFrequency,
  type GameView,
  note,
  type Note,
  type Variant,
  viewGame,
} from "../../index";
import { aboutVariants } from "./about";
import { computerMoves } from "./computer-moves";
import type { BonusData } from "./data";
import { announce, checkNumbers, isActive, notNow, ownData } from "./parts";

/** What can be changed about the bonus round. */
export interface BonusOptions {
  /** The points for solving. The default is 5,000. */
  points?: number;
  /** The time to solve. The default is 30. */
  seconds?: number;
  /** How many consonants and vowels the player names. The defaults are 3 and 1. */
  consonants?: number;
  vowels?: number;
}

const set = (data: BonusData): Action => ({ type: "setData", data });
const isPicking = ({ consonants, vowels }: BonusData): boolean => consonants + vowels > 0;

function givenLetters(alphabet: Alphabet): string[] {
  const letters = byFrequency(alphabet);
  if (/^[A-Z]{26}$/.test(letters.join(""))) return [..."RSTLNE"];
  return [
    ...letters.filter((letter) => alphabet.consonants.includes(letter)).slice(0, 5),
    letters.find((letter) => alphabet.vowels.includes(letter))!,
  ];
}

/** The letters that the player may still name. */
function pickable({ round }: GameView, { picks, consonants, vowels }: BonusData): string[] {
  const { alphabet, usedLetters } = round!;
  const kinds = [...(vowels > 0 ? alphabet.vowels : []), ...(consonants > 0 ? alphabet.consonants : [])];
  return kinds.filter((letter) => !usedLetters.includes(letter) && !picks.includes(letter));
}

function pick(view: GameView, data: BonusData, letter: string): Action[] {
  if (!pickable(view, data).includes(letter))
    throw notNow(isPicking(data) ? "Name another letter." : "The letters are named. Solve the puzzle.");
  const kind = view.round!.alphabet.vowels.includes(letter) ? "vowels" : "consonants";
  const next = { ...data, picks: [...data.picks, letter], [kind]: data[kind] - 1 };
  const said = note("bonus/named", "{name} names {letters}.", {
    name: view.players[data.player]!.name,
    letters: letter,
  });
  return [
    announce(said),
    ...(isPicking(next) ? [] : [{ type: "revealLetters", letters: next.picks } as const]),
    set(next),
  ];
}

/** The active players with the highest score. The first of them plays the bonus round. */
function leadersOf(view: GameView): number[] {
  const scores = view.players.map(({ score }, player) => (isActive(view, player) ? score : -Infinity));
  const best = Math.max(...scores);
  return [...scores.keys()].filter((player) => scores[player] === best);
}

function whoWillPlay(view: GameView): Note {
  const [first = 0, second] = leadersOf(view);
  const { name } = view.players[first]!;
  return second === undefined
    ? note("bonus/leader", "{name} leads, and plays the bonus round.", { name })
    : note("bonus/tied", "The lead is tied. {name} sits first, and plays the bonus round.", { name });
}

function askForLetter(name: string, { consonants, picks }: BonusData): Note {
  const ask =
    consonants === 0
      ? note("bonus/vowel", "And now a vowel, {name}.", { name })
      : picks.length === 0
        ? note("bonus/consonant", "{name}, give me a consonant.", { name })
        : note("bonus/another", "Another consonant, please.");
  return picks.length === 0
    ? ask
    : note("bonus/so-far", "We have {letters}. {ask}", { letters: picks.join(" "), ask });
}

/** The leader alone gets some letters, names a few more, and solves against the clock. */
export function bonus({
  points = 5000,
  seconds = 30,
  consonants = 3,
  vowels = 1,
}: BonusOptions = {}): Variant<{ type: "timeUp" }, BonusData> {
  checkNumbers({ points, consonants, vowels }, { seconds });
  const running = (view: GameView<BonusData>): BonusData | undefined => view.round && ownData(view, "bonus");
  return {
    name: "bonus",
    about: {
      ...aboutVariants.bonus,
      rules: note(
        "bonus/rules",
        "Only the leader plays. In a tie, it is the one who sits first. Six common letters are given.\nName more letters. Consonants: {consonants}. Vowels: {vowels}.\nYou then have {seconds} seconds, and as many tries as you like, to solve for {points} points.",
        { consonants, vowels, seconds, points },
      ),
    },
    chooseMove: computerMoves.bonus,
    rules: { consonantPoints: 0, vowelPoints: 0, missPenalty: 0, solvePoints: points, wrongSolvePenalty: 0 },
    plan(game, move) {
      const view = viewGame(game);
      const data = running(view);
      if (move.type === "startRound") {
        const [best = 0] = leadersOf(view);
        const turn: Action[] = isActive(view, best) ? [{ type: "setTurn", player: best }] : [];
        const { alphabet } = viewGame(applyAction(game, move)).round!;
        const counts = {
          consonants: Math.min(consonants, alphabet.consonants.length - 5),
          vowels: Math.min(vowels, alphabet.vowels.length - 1),
        };
        return [
          ...turn,
          move,
          { type: "revealLetters", letters: givenLetters(alphabet) },
          set({ variant: "bonus", player: best, picks: [], ...counts }),
        ];
      }
      if (move.type === "timeUp")
        return [
          announce(
            note("time-up", "Time is up for {name}.", { name: view.players[view.currentPlayer]!.name }),
          ),
          { type: "skipRound" },
        ];
      if (!data) return [move];
      if (move.type === "guessLetter")
        return pick(view, data, viewGame(applyAction(game, move)).last!.letter!);
      if (move.type === "passTurn" || move.type === "setTurn")
        throw notNow("Only the leader plays the bonus round.");
      if (move.type === "setActive" && move.player === data.player && !move.active)
        return [{ type: "skipRound" }, move];
      if (move.type !== "solve" && move.type !== "judgeSolve") return [move];
      if (isPicking(data)) throw notNow("Name the letters first.");
      return isActive(view, data.player) ? [move, { type: "setTurn", player: data.player }] : [move];
    },
    mayAct: (view, seat, { type }) =>
      running(view)?.player === seat && ["guessLetter", "solve"].includes(type) ? undefined : false,
    deadline(view) {
      const data = running(view);
      return data && !isPicking(data)
        ? { key: view.roundNumber, after: seconds * 1000, move: { type: "timeUp" } }
        : undefined;
    },
    controls(view) {
      const [title, data] = [note("bonus", "Bonus round"), running(view)];
      if (!data) return { title, prompt: whoWillPlay(view), opener: false };
      const { name } = view.players[data.player]!;
      return isPicking(data)
        ? {
            title,
            pass: false,
            solve: false,
            onlyLetters: pickable(view, data),
            prompt: askForLetter(name, data),
          }
        : {
            title,
            pass: false,
            letters: false,
            prompt: note("bonus/solve", "{name}: solve it, with as many tries as you like.", { name }),
          };
    },
  };
}
