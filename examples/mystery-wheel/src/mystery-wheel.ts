import {
  type Action,
  GameError,
  gameSecret,
  type GameView,
  note,
  type Variant,
  viewGame,
} from "word-peril-core";
import { wheel, type WheelData } from "word-peril-core/variants";

type Move = { type: "spin" } | { type: "open" };

const prizes = [0, 1750, 4250];
const mystery = { label: note("mystery/wedge", "Mystery"), points: 500 };
const base = wheel({
  wedges: [mystery, 300, 600, "bankrupt", 800, 400, mystery, 700, "lose-turn", 500, 900, 350],
});
const notOnMystery = note("mystery/shut", "Spin Mystery first.");

/** The only wedge that is an object is ours. */
const isOnMystery = ({ data }: GameView<WheelData>): boolean =>
  typeof data?.wedge === "object" && data.wedge !== null;

const hidePrize = (random: () => number): Action => ({
  type: "setSecret",
  secret: prizes[Math.floor(random() * prizes.length)],
});

/** The wheel, with a wedge on which a player may open a box in place of naming a consonant. */
export const mysteryWheel: Variant<Move, WheelData> = {
  name: "mystery-wheel",
  rules: base.rules,
  about: {
    name: note("mystery/name", "Mystery wheel"),
    summary: note("mystery/summary", "The wheel, with a box that may hold a prize."),
    rules: note(
      "mystery/rules",
      "Spin, name consonants and buy vowels.\nOn Mystery, you may open the box. What it holds is yours to keep, and your turn ends.",
    ),
  },
  messages: {
    es: {
      "mystery/name": "Ruleta misteriosa",
      "mystery/summary": "La ruleta, con una caja que puede guardar un premio.",
      "mystery/rules":
        "Gira, di consonantes y compra vocales.\nEn Misterio puedes abrir la caja. Te quedas con lo que haya, y tu turno termina.",
      "mystery/wedge": "Misterio",
      "mystery/shut": "Primero tiene que salirte Misterio.",
      "mystery/choose": "{name}: di una consonante o abre la caja.",
      "mystery/open": "Abrir la caja",
      "mystery/opening": "La caja se abre…",
      "mystery/prize": "¡{name} encuentra {prize} en la caja!",
      "mystery/empty": "La caja está vacía.",
    },
  },

  plan(game, move, random, seat) {
    if (move.type === "startRound") return [...base.plan(game, move, random, seat), hidePrize(random)];
    if (move.type !== "open") return base.plan(game, move, random, seat);
    const view = viewGame(game);
    if (!isOnMystery(view)) throw new GameError("not-allowed", notOnMystery);
    const [prize, player] = [Number(gameSecret(game)), view.currentPlayer];
    const said = prize
      ? note("mystery/prize", "{name} finds {prize} in the box!", { name: view.players[player]!.name, prize })
      : note("mystery/empty", "The box is empty.");
    return [
      { type: "announce", note: said },
      { type: "adjustScore", player, points: prize },
      ...base.plan(game, { type: "passTurn" }, random),
      hidePrize(random),
    ];
  },

  mayAct: (view, _seat, move) => (move.type === "open" && !isOnMystery(view) ? notOnMystery : undefined),

  controls(view, seat) {
    const usual = { ...base.controls?.(view, seat), title: mysteryWheel.about?.name };
    if (!isOnMystery(view) || (seat ?? view.currentPlayer) !== view.currentPlayer) return usual;
    return {
      ...usual,
      prompt: note("mystery/choose", "{name}: name a consonant, or open the box.", {
        name: view.players[view.currentPlayer]!.name,
      }),
      buttons: [{ label: note("mystery/open", "Open the box"), move: { type: "open" }, key: "1" }],
    };
  },

  suspense: (before, after, spinTime) =>
    after.move?.type === "open" ? 2000 : (base.suspense?.(before, after, spinTime) ?? 0),

  // For any other move, a computer plays the wheel as usual.
  chooseMove: (view, seat) =>
    seat === view.currentPlayer && isOnMystery(view) ? { type: "open" } : undefined,
};
