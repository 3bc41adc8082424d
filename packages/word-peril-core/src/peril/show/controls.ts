import { englishOf, isNote } from "../../text/note";
import type { Json } from "../../type-guards";
import type { GameView } from "../game/view";
import type { Match } from "./match";
import type { ScreenControls, SessionSnapshot } from "./protocol";
import type { AnyVariant } from "./variant-calls";

const usualMoves = [
  ["letters", { type: "guessLetter", letter: "" }],
  ["solve", { type: "solve", text: "" }],
  ["pass", { type: "passTurn" }],
] as const;

/** A snapshot's texts are strings, so that a program with no translations can show them as they are. */
function variantControls(
  variant: AnyVariant | undefined,
  view: GameView,
  seat?: number,
): Omit<ScreenControls, "may"> {
  const { title, prompt, buttons, ...rest } = variant?.controls?.(view, seat) ?? {};
  return {
    ...rest,
    ...(title && { title: englishOf(title) }),
    ...(isNote(title) && { titleNote: title }),
    ...(prompt && { prompt: englishOf(prompt) }),
    ...(isNote(prompt) && { promptNote: prompt }),
    ...(buttons && {
      buttons: buttons.map(({ label, ...button }) => ({
        ...button,
        label: englishOf(label),
        ...(isNote(label) && { labelNote: label }),
      })),
    }),
  };
}

export const hasTurn = ({ currentPlayer, players }: GameView, seat: number): boolean =>
  seat === currentPlayer && players[seat]!.active !== false;

/** The seat of the only human player in a game with no host, if there is just one. */
export function loneSeat({ hostless, computers }: Match, { players }: GameView): number | undefined {
  if (!hostless || players.length - computers.length !== 1) return undefined;
  return players.findIndex((_, seat) => !computers.some(({ player }) => player === seat));
}

export function seatControls(variant: AnyVariant | undefined, view: GameView, seat: number): ScreenControls {
  const controls = variantControls(variant, view, seat);
  const moves = [
    ...(view.round ? usualMoves.flatMap(([name, move]) => (controls[name] === false ? [] : move)) : []),
    ...(controls.buttons ?? []).flatMap(({ move, disabled }) => (disabled ? [] : move)),
  ];
  const may = moves.filter((move) => (variant?.mayAct?.(view, seat, move) ?? hasTurn(view, seat)) === true);
  return { ...controls, may: may.map(({ type }) => type) };
}

/** The host may play for anybody but a computer. */
export function hostControls(variant: AnyVariant | undefined, view: GameView, match: Match): ScreenControls {
  const lone = variant?.mayAct && loneSeat(match, view);
  if (lone !== undefined) return seatControls(variant, view, lone);
  const { buttons: all = [], ...controls } = variantControls(variant, view);
  const isComputer = (seat: unknown): boolean => match.computers.some(({ player }) => player === seat);
  const isPersons = !isComputer(view.currentPlayer);
  const buttons = all.filter(({ move }) => !("player" in move && isComputer(move.player)));
  const moves = [
    ...(view.round && isPersons
      ? usualMoves.flatMap(([name, move]) => (controls[name] === false ? [] : move))
      : []),
    ...buttons.flatMap(({ move, disabled }) => (!disabled && (isPersons || "player" in move) ? move : [])),
  ];
  return { ...controls, buttons, may: moves.map(({ type }) => type) };
}

/** What a screen offers and says in a game: the host's and the projector's, or with `seat` a phone's. */
export function controlsFor<Move = { type: string }>(
  snapshot: SessionSnapshot<Json, Move>,
  seat?: number,
): ScreenControls<Move> {
  const { controls, spin } = snapshot;
  const view = spin?.before ?? snapshot.view;
  if (!view || !controls) return { may: [] };
  const found =
    seat === undefined
      ? controls
      : (snapshot.seatControls?.[seat] ??
        (view.players[seat] ? { may: seatControls(undefined, view, seat).may } : { may: [] }));
  return spin?.isTurning ? { ...found, may: [] } : found;
}

/** An id for the turn in which this screen may solve, if it may. Typed text belongs to one turn. */
export function turnOf(snapshot: SessionSnapshot, seat?: number): string | undefined {
  const [{ may, quiet }, { view }] = [controlsFor(snapshot, seat), snapshot];
  // When everybody plays at once, each rival's try changes `currentPlayer`, so the id leaves it out.
  return view?.round && may.includes("solve")
    ? `${view.roundNumber} ${seat ?? (quiet ? "" : view.currentPlayer)}`
    : undefined;
}
