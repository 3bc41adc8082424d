import {
  type Action,
  applyAction,
  type Controls,
  type Game,
  GameError,
  type GameView,
  limits,
  note,
  usualSpinTime,
  type Variant,
  viewGame,
} from "../../index";
import { aboutVariants } from "./about";
import { computerMoves } from "./computer-moves";
import { announce, checkNumbers, hiddenTiles, ownData } from "./parts";
import { pointsOf, type Wedge, type WheelData, type WheelOptions } from "./wheel-data";

// prettier-ignore
const usualWedges: readonly Wedge[] = [
  1000, 300, 600, 450, 800, 350, "bankrupt", 900, 500, 300, 700, 400,
  "lose-turn", 650, 500, 350, 750, 550, "bankrupt", 600, 400, 850, 300, 500,
];

// The wedges that get prizes: spread around the wheel, avoiding Bankrupt and Lose a turn.
const prizePlaces = [1, 13, 7, 19, 4, 16];

/** The usual wedges, some of which also name a prize. They keep their points. */
export const withPrizes = (prizes: readonly string[]): Wedge[] =>
  usualWedges.map((wedge, place) => {
    const label = prizes[prizePlaces.indexOf(place)];
    return label ? { label, points: wedge as number } : wedge;
  });

/** A move's actions, and what it changes in the data. */
type Turn = [actions: Action[], change?: Partial<WheelData>];

function hidesOnlyVowels(game: Game): boolean {
  const view = viewGame(game);
  if (!view.round) return false;
  const revealed = applyAction(game, { type: "revealLetters", letters: view.round.alphabet.consonants });
  return hiddenTiles(viewGame(revealed)).length === hiddenTiles(view).length;
}

const pay = (player: number, points: number): Action[] =>
  points === 0 ? [] : [{ type: "adjustScore", player, points }];

function spin(
  { phase, players, currentPlayer: player }: GameView,
  data: WheelData,
  random: () => number,
): Turn {
  if (phase !== "round") throw new GameError("wrong-phase", "No round is running. Start one first.");
  if (pointsOf(data.wedge) !== undefined)
    throw new GameError("wrong-phase", "The wheel has been spun. Name a consonant.");
  if (data.onlyVowels) throw new GameError("wrong-phase", "No consonant is left. Buy a vowel, or solve.");
  const position = Math.min(Math.floor(random() * data.wedges.length), data.wedges.length - 1);
  const wedge = data.wedges[position]!;
  const spun = { position, wedge, spins: data.spins + 1 };
  const { name } = players[player]!;
  if (typeof wedge === "number")
    return [[announce(note("wheel/spun", "{name} spins {points}.", { name, points: wedge }))], spun];
  if (typeof wedge === "object")
    return [
      [announce(note("wheel/spun-label", "{name} spins: {label}", { name, label: wedge.label }))],
      spun,
    ];
  const lost = wedge === "bankrupt" ? data.winnings[player]! : 0;
  const winnings = data.winnings.with(player, data.winnings[player]! - lost);
  const said =
    wedge === "bankrupt"
      ? note("wheel/bankrupt", "{name} spins Bankrupt.", { name })
      : note("wheel/lose-turn", "{name} spins Lose a turn.", { name });
  return [[announce(said), ...pay(player, -lost), { type: "passTurn" }], { ...spun, winnings }];
}

function nameLetter({ last, round, players }: GameView, { wedge, winnings, vowelCost }: WheelData): Turn {
  const { player = 0, letter = "", count = 0 } = last!;
  const won = (points: number): Partial<WheelData> => ({
    winnings: winnings.with(player, winnings[player]! + points),
  });
  const points = pointsOf(wedge);
  if (!round!.alphabet.vowels.includes(letter)) {
    if (points === undefined)
      throw new GameError("wrong-phase", note("wheel/spin-first", "Spin before naming a consonant."));
    return [[{ type: "guessLetter", letter, points }], won(points * count)];
  }
  if (points !== undefined)
    throw new GameError("wrong-phase", note("wheel/consonant-next", "After a spin, name a consonant."));
  if (winnings[player]! < vowelCost)
    throw new GameError(
      "not-allowed",
      note("wheel/vowel-cost", "A vowel costs {vowelCost} of this round's winnings.", { vowelCost }),
    );
  const bought = note("wheel/bought", "{name} buys a vowel for {points}.", {
    name: players[player]!.name,
    points: vowelCost,
  });
  return [
    [announce(bought), ...pay(player, -vowelCost), { type: "guessLetter", letter, points: 0 }],
    won(-vowelCost),
  ];
}

function act(move: Action, before: GameView, after: GameView, data: WheelData): Turn {
  const { type, player = -1 } = after.last!;
  if (move.type === "setData") throw new GameError("not-allowed", "The wheel keeps its own data.");
  if (move.type === "guessLetter") return nameLetter(after, data);
  if (type === "solved" || type === "roundSkipped" || type === "gameEnded") {
    const kept = type === "solved" ? Math.max(data.winnings[player]!, data.leastWin) : 0;
    const settled = data.winnings.flatMap((won, each) => pay(each, (each === player ? kept : 0) - won));
    const said =
      type === "solved"
        ? [announce(note("wheel/keeps", "That wins {points}.", { points: kept }))]
        : settled.length > 0
          ? [announce(note("wheel/unwon", "Nobody keeps this round's winnings."))]
          : [];
    return [[move, ...said, ...settled], { kept, winnings: data.winnings.map(() => 0) }];
  }
  // If the host lowers a score, cap the round's winnings to it, so that losing them cannot go below 0.
  if (type === "scoreAdjusted") {
    const held = Math.min(data.winnings[player]!, Math.max(0, after.players[player]!.score));
    return [[move], { wedge: data.wedge, winnings: data.winnings.with(player, held) }];
  }
  if (type === "playerAdded") return [[move], { wedge: data.wedge, winnings: [...data.winnings, 0] }];
  const keepsSpin =
    (type === "activeSet" && after.currentPlayer === before.currentPlayer) ||
    type === "playerRenamed" ||
    type === "lettersRevealed" ||
    type === "dataSet";
  return [[move], keepsSpin ? { wedge: data.wedge } : type === "roundStarted" ? { kept: 0 } : {}];
}

function controlsOf(view: GameView<WheelData>, seat: number | undefined): Controls<{ type: "spin" }> {
  const [title, data, { round, players, currentPlayer }] = [
    note("wheel", "Wheel"),
    ownData(view, "wheel"),
    view,
  ];
  if (!round || !data) return { title };
  const { wedge, winnings, vowelCost, onlyVowels } = data;
  const values = { name: players[currentPlayer]!.name };
  const hasSpun = pointsOf(wedge) !== undefined;
  const canBuy = !hasSpun && winnings[currentPlayer]! >= vowelCost;
  const prompts = onlyVowels
    ? [
        note("wheel/solve", "Only vowels are left. {name}: solve.", values),
        note("wheel/buy", "Only vowels are left. {name}: buy one or solve.", values),
      ]
    : [
        note("wheel/spin", "{name}: spin or solve.", values),
        note("wheel/spin-or-buy", "{name}: spin, buy a vowel or solve.", values),
      ];
  return {
    title,
    prompt: hasSpun ? note("wheel/consonant", "{name}: name a consonant.", values) : prompts[Number(canBuy)],
    onlyLetters: hasSpun ? round.alphabet.consonants : canBuy ? round.alphabet.vowels : [],
    buttons:
      (seat ?? currentPlayer) === currentPlayer
        ? [
            {
              label: note("wheel/button", "Spin"),
              move: { type: "spin" },
              key: "Space",
              disabled: hasSpun || onlyVowels,
            },
          ]
        : [],
  };
}

/** Television's game: spin for each consonant, buy vowels, and keep the round's winnings by solving. */
export function wheel({ wedges = usualWedges, vowelCost = 250, leastWin = 1000 }: WheelOptions = {}): Variant<
  { type: "spin" },
  WheelData
> {
  const isPoints = (value: unknown): boolean =>
    Number.isInteger(value) && (value as number) >= 0 && (value as number) <= limits.points;
  const isWedge = (wedge: Wedge): boolean =>
    typeof wedge === "object"
      ? Boolean(wedge?.label) && isPoints(wedge.points)
      : isPoints(wedge) || wedge === "bankrupt" || wedge === "lose-turn";
  if (!Array.isArray(wedges) || wedges.length === 0 || !wedges.every(isWedge))
    throw new GameError(
      "invalid-setup",
      'wedges must be a list of points, "bankrupt", "lose-turn" and { label, points }.',
    );
  checkNumbers({ vowelCost, leastWin });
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
    about: {
      ...aboutVariants.wheel,
      rules: note(
        "wheel/rules",
        "Spin the wheel, then name a consonant. Each tile earns what you spun, and you go again.\nIn place of a spin, buy a vowel for {vowelCost} of this round's winnings.\nA miss, a used letter or a wrong solve ends your turn. Bankrupt also takes this round's winnings.\nWhoever solves keeps their winnings, and at least {leastWin}. The others lose theirs.",
        { vowelCost, leastWin },
      ),
    },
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
      const own = ownData(view, "wheel");
      const data: WheelData = {
        ...(own ?? unspun),
        winnings: view.players.map((_, player) => own?.winnings[player] ?? 0),
      };
      const [actions, change] =
        move.type === "spin"
          ? spin(view, data, random)
          : act(move, view, viewGame(applyAction(game, move)), data);
      // No action may follow `endGame`, so settle the winnings first.
      if (move.type === "endGame") return [...actions.slice(1), move];
      const onlyVowels = hidesOnlyVowels(actions.reduce(applyAction, game));
      const next: WheelData = { ...data, wedge: null, ...change, onlyVowels };
      const isSame = JSON.stringify(next) === JSON.stringify(view.data);
      return isSame ? actions : [...actions, { type: "setData", data: next }];
    },
    controls: controlsOf,
    suspense(before, after, spinTime = usualSpinTime) {
      const [old, data] = [ownData(before, "wheel"), ownData(after, "wheel")];
      return old && data?.spins === old.spins + 1 ? spinTime : 0;
    },
    chooseMove: computerMoves.wheel,
  };
}
