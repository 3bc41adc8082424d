import type { GameView } from "../game/view";
import type { SessionSnapshot } from "./protocol";

/** That of the running round, or else of the one just played. */
export const pictureIn = (view: GameView | undefined): string | undefined =>
  (view?.round ?? view?.lastPuzzle)?.picture;

/** The view with its picture's id in place of the picture, or the other way round. */
export function withPicture(view: GameView, picture: string | undefined): GameView {
  const { round, lastPuzzle } = view;
  return round
    ? { ...view, round: { ...round, picture } }
    : { ...view, lastPuzzle: { ...lastPuzzle!, picture } };
}

export function mapPicture(
  snapshot: SessionSnapshot,
  map: (picture: string) => string | undefined,
): SessionSnapshot {
  const picture = pictureIn(snapshot.view);
  return picture ? { ...snapshot, view: withPicture(snapshot.view!, map(picture)) } : snapshot;
}
