import type { GameView } from "../game/view";
import type { SessionSnapshot } from "./protocol";

/** The picture of the running round, or else of the round just played. */
export const pictureIn = (view: GameView | undefined): string | undefined =>
  (view?.round ?? view?.lastPuzzle)?.picture;

/** The view with its picture's id in place of the picture, or the other way round. */
export function withPicture(view: GameView, picture: string | undefined): GameView {
  const { round, lastPuzzle } = view;
  return round
    ? { ...view, round: { ...round, picture } }
    : { ...view, lastPuzzle: { ...lastPuzzle!, picture } };
}

/** The round's picture, and the look's. */
export function picturesIn({ view, spin, settings: { look } }: SessionSnapshot): string[] {
  return [pictureIn(spin?.before ?? view), look?.logo, look?.background].filter(
    (picture) => picture !== undefined,
  );
}

export function mapPictures(
  snapshot: SessionSnapshot,
  map: (picture: string) => string | undefined,
): SessionSnapshot {
  const [picture, { settings }] = [pictureIn(snapshot.view), snapshot];
  const { logo, background } = settings.look ?? {};
  const look = (logo ?? background) && {
    ...settings.look,
    logo: logo && map(logo),
    background: background && map(background),
  };
  return {
    ...snapshot,
    ...(picture && { view: withPicture(snapshot.view!, map(picture)) }),
    ...(look && { settings: { ...settings, look } }),
  };
}
