import {
  applyAction,
  GameError,
  limits,
  viewGame,
  type Action,
  type Game,
  type GameView,
  type Variant,
} from "../../index";

/** Points for each tile, or bad luck. */
export type Wedge = number | "bankrupt" | "lose-turn";

/** What can be changed about the wheel. */
export interface WheelOptions {
  wedges?: readonly Wedge[];
  /** The default is 250. */
  vowelCost?: number;
  /** The least that a solve is worth. The default is 1,000. */
  leastWin?: number;
}

/** The wheel's `view.data`, from the first round on. */
export type WheelData = Required<WheelOptions> & {
  variant: "wheel";
  /** Each player's winnings in this round. The scores include them. */
  winnings: readonly number[];
  /** The spins of this game so far. */
  spins: number;
  /** Where the wheel stands, as an index of `wedges`. */
  position: number;
  /** What the last move spun, or null if it was no spin. With points, a consonant comes next. */
  wedge: Wedge | null;
  /** No consonant is hidden, so there is no spin. */
  onlyVowels: boolean;
  /** What the solver of this round kept. */
  kept: number;
};

// prettier-ignore
const usualWedges: readonly Wedge[] = [
  1000, 300, 600, 450, 800, 350, "bankrupt", 900, 500, 300, 700, 400,
  "lose-turn", 650, 500, 350, 750, 550, "bankrupt", 600, 400, 850, 300, 500,
];

/** A move's actions, and what it changes in the data. */
type Turn = [actions: Action[], change?: Partial<WheelData>];

const hiddenIn = ({ round }: GameView): number =>
  round!.tiles.flat().filter(({ kind }) => kind === "hidden").length;

function hidesOnlyVowels(game: Game): boolean {
  const view = viewGame(game);
  if (!view.round) return false;
  const revealed = applyAction(game, { type: "revealLetters", letters: view.round.alphabet.consonants });
  return hiddenIn(viewGame(revealed)) === hiddenIn(view);
}

const pay = (player: number, points: number): Action[] =>
  points === 0 ? [] : [{ type: "adjustScore", player, points }];

function spin({ phase, currentPlayer: player }: GameView, data: WheelData, random: () => number): Turn {
  if (phase !== "round") throw new GameError("wrong-phase", "No round is running. Start one first.");
  if (typeof data.wedge === "number")
    throw new GameError("wrong-phase", "The wheel has been spun. Name a consonant.");
  if (data.onlyVowels) throw new GameError("wrong-phase", "No consonant is left. Buy a vowel, or solve.");
  const position = Math.min(Math.floor(random() * data.wedges.length), data.wedges.length - 1);
  const wedge = data.wedges[position]!;
  const spun = { position, wedge, spins: data.spins + 1 };
  if (typeof wedge === "number") return [[], spun];
  const lost = wedge === "bankrupt" ? data.winnings[player]! : 0;
  const winnings = data.winnings.with(player, data.winnings[player]! - lost);
  return [[...pay(player, -lost), { type: "passTurn" }], { ...spun, winnings }];
}

function nameLetter({ last, round }: GameView, { wedge, winnings, vowelCost }: WheelData): Turn {
  const { player = 0, letter = "", count = 0 } = last!;
  const won = (points: number): Partial<WheelData> => ({
    winnings: winnings.with(player, winnings[player]! + points),
  });
  if (!round!.alphabet.vowels.includes(letter)) {
    if (typeof wedge !== "number") throw new GameError("wrong-phase", "Spin before naming a consonant.");
    return [[{ type: "guessLetter", letter, points: wedge }], won(wedge * count)];
  }
  if (typeof wedge === "number") throw new GameError("wrong-phase", "After a spin, name a consonant.");
  if (winnings[player]! < vowelCost)
    throw new GameError("not-allowed", `A vowel costs ${vowelCost} of this round's winnings.`);
  return [[...pay(player, -vowelCost), { type: "guessLetter", letter, points: 0 }], won(-vowelCost)];
}

function act(move: Action, after: GameView, data: WheelData): Turn {
  const { type, player } = after.last!;
  if (move.type === "setData") throw new GameError("not-allowed", "The wheel keeps its own data.");
  if (move.type === "guessLetter") return nameLetter(after, data);
  if (type === "solved" || type === "roundSkipped") {
    const kept = type === "solved" ? Math.max(data.winnings[player!]!, data.leastWin) : 0;
    const settled = data.winnings.flatMap((won, each) => pay(each, (each === player ? kept : 0) - won));
    return [[move, ...settled], { kept, winnings: data.winnings.map(() => 0) }];
  }
  if (type === "playerAdded") return [[move], { wedge: data.wedge, winnings: [...data.winnings, 0] }];
  // A correction leaves a spin standing.
  const keepsSpin = type === "scoreAdjusted" || type === "playerRenamed" || type === "lettersRevealed";
  return [[move], keepsSpin ? { wedge: data.wedge } : type === "roundStarted" ? { kept: 0 } : {}];
}

/** Television's game: spin for each consonant, buy vowels, and keep the round's winnings by solving. */
export function wheel({
  wedges = usualWedges,
  vowelCost = 250,
  leastWin = 1000,
}: WheelOptions = {}): Variant<{ type: "spin" }> {
  const isPoints = (value: unknown): boolean =>
    Number.isInteger(value) && (value as number) >= 0 && (value as number) <= limits.points;
  const isWedge = (wedge: Wedge): boolean => isPoints(wedge) || wedge === "bankrupt" || wedge === "lose-turn";
  if (!Array.isArray(wedges) || wedges.length === 0 || !wedges.every(isWedge))
    throw new GameError("invalid-setup", 'wedges must be a list of points, "bankrupt" and "lose-turn".');
  if (!isPoints(vowelCost) || !isPoints(leastWin))
    throw new GameError("invalid-setup", "vowelCost and leastWin must be whole numbers, from 0.");
  const unspun = {
    variant: "wheel",
    wedges: [...wedges],
    vowelCost,
    leastWin,
    spins: 0,
    position: 0,
    wedge: null,
    onlyVowels: false,
    kept: 0,
  } as const;
  return {
    name: "wheel",
    rules: {
      board: { rows: 4, columns: 14, rowWidths: [12, 14, 14, 12] },
      consonantPoints: 0,
      vowelPoints: 0,
      missPenalty: 0,
      solvePoints: 0,
      wrongSolvePenalty: 0,
    },
    plan(game, move, random) {
      const view = viewGame(game);
      if (move.type === "endGame") return [move];
      const data = (view.data as WheelData | undefined) ?? { ...unspun, winnings: view.players.map(() => 0) };
      const [actions, change] =
        move.type === "spin" ? spin(view, data, random) : act(move, viewGame(applyAction(game, move)), data);
      const onlyVowels = hidesOnlyVowels(actions.reduce(applyAction, game));
      const next: WheelData = { ...data, wedge: null, ...change, onlyVowels };
      const isSame = JSON.stringify(next) === JSON.stringify(view.data);
      return isSame ? actions : [...actions, { type: "setData", data: next }];
    },
  };
}
