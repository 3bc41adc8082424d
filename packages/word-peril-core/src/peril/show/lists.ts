import type { Board } from "../../board/board";
import type { Diagnostic } from "../../lists/diagnostics";
import type { GameSession } from "../../session/contract";
import {
  diagnosticsOf,
  fetchPart,
  hasError,
  isListFile,
  type ListCommand,
  type ListFile,
  type ListStatus,
  noSuchList,
} from "../../session/list-source";
import type { MaybePromise } from "../../storage/storage";
import { isText } from "../../type-guards";
import type * as FromShelf from "../puzzleset/from-shelf";
import type { ShelvedSet } from "../puzzleset/from-shelf";
import { loadPuzzlesetOnDemand } from "../puzzleset/load-on-demand";
import type { Puzzleset } from "../puzzleset/puzzleset";
import { takeSet } from "./loaded-set";
import type { SessionOptions, Surroundings } from "./options";
import { refuseDuringGame } from "./play";
import type { SessionCommand, SessionSnapshot } from "./protocol";
import { checkSettings, choose, type Settings } from "./settings";
import { settingsOf, type Show } from "./state";
// How a show comes by its set: from the program, the host's files, the shelf or a hand-out.

const reader = (): Promise<typeof FromShelf> => fetchPart(import("../puzzleset/from-shelf"));

/** A variant's narrower rows are applied later, so that the set also serves the next game. */
const boardOf = ({ rules: { board } }: Settings): Board => ({ rows: board.rows, columns: board.columns });

/** With no set, the previous one stays and the diagnostics say why. */
function withChosen(show: Show, { puzzleset, diagnostics, source }: ShelvedSet): Show {
  return {
    ...show,
    ...(puzzleset && { set: takeSet(puzzleset), isChosen: true, source, cleared: undefined }),
    diagnostics,
    screen: "setup",
  };
}

export function withoutChoice(show: Show): Show {
  return {
    ...show,
    set: show.defaultSet,
    isChosen: false,
    source: undefined,
    diagnostics: undefined,
    cleared: undefined,
    screen: "setup",
  };
}

/** The show with its list as the shelf now has it. If the reader cannot be fetched, the stored copy plays. */
export async function withFreshList(show: Show, { shelf }: Surroundings): Promise<Show> {
  const { source, set, match, isChosen } = show;
  if (!source || !isChosen || match) return show;
  const code = await reader().catch(() => undefined);
  if (!code) return show;
  const found = await code.setOfList(
    await shelf,
    source.id,
    set?.title ?? "",
    boardOf(settingsOf(show)),
    source.fingerprint,
  );
  if (found && !found.source) return show;
  return found?.puzzleset
    ? { ...withChosen(show, found), screen: show.screen }
    : { ...withoutChoice(show), diagnostics: found?.diagnostics };
}

const handedOut = [
  "rules",
  "minutes",
  "turnSeconds",
  "rounds",
  "order",
  "hostless",
  "computers",
  "variantName",
];

async function withHandout(
  show: Show,
  { handout, player = "Player 1" }: Extract<ListCommand, { type: "openHandout" }>,
  { shelf }: Surroundings,
): Promise<Show> {
  const isLink = isText(handout);
  if (show.match || (show.isChosen && !isLink)) return show;
  const { shelveHandout, setOfList } = await reader();
  const { list, settings: given } = await shelveHandout(await shelf, handout);
  const settings = checkSettings(Object.fromEntries(handedOut.map((name) => [name, given[name]])));
  // A pupil plays at once, and a host has names to type first.
  const forPupil = settings.hostless && { forVisitors: true, autoStart: true, players: [player] };
  const next =
    show.source?.id === list.id
      ? show
      : { ...show, settings: choose(show.settings, { ...settings, ...forPupil }) };
  const found = await setOfList(await shelf, list.id, "My list", boardOf(settingsOf(next)));
  return { ...withChosen(next, found!), screen: isLink ? "players" : "setup" };
}

export async function withList(
  show: Show,
  command: Extract<SessionCommand, { type: "chooseFiles" | "chooseList" | "openHandout" }>,
  surroundings: Surroundings,
): Promise<Show> {
  if (command.type !== "openHandout") refuseDuringGame(show);
  const board = boardOf(settingsOf(show));
  try {
    if (command.type === "openHandout") return await withHandout(show, command, surroundings);
    const [{ setOfFiles, setOfList }, place] = await Promise.all([reader(), surroundings.shelf]);
    if (command.type === "chooseFiles")
      return withChosen(show, await setOfFiles(place, await command.files, board));
    const found = await setOfList(place, command.id, command.untitled ?? "My list", board);
    return withChosen(show, found ?? { diagnostics: [{ severity: "error", ...noSuchList() }] });
  } catch (error) {
    return withChosen(show, { diagnostics: diagnosticsOf(error) });
  }
}

/** Gives a session the program's file or set. With none, or none that plays, `fallbackSet` stands in. */
export async function loadDefaultList(
  given: MaybePromise<ListFile | Puzzleset | undefined>,
  session: GameSession<SessionSnapshot, SessionCommand>,
  fallbackSet: SessionOptions["fallbackSet"],
  isStale: () => boolean,
): Promise<readonly Diagnostic[]> {
  const [list] = await Promise.all([given, session.ready]);
  const loaded: ShelvedSet = !isListFile(list)
    ? { puzzleset: list, diagnostics: [] }
    : "failure" in list
      ? { diagnostics: [list.failure] }
      : await loadPuzzlesetOnDemand(list.bytes, {
          name: list.name,
          board: boardOf(session.getSnapshot().settings),
        });
  if (isStale()) return [];
  const { puzzleset } = loaded;
  const error = puzzleset && (await session.send({ type: "setDefaultPuzzleset", puzzleset }));
  const { set, view, settings } = session.getSnapshot();
  if (puzzleset && !error) {
    const cause = `None of the set's puzzles can be played. ${set?.diagnostics?.[0]?.message ?? ""}`.trim();
    return set?.total || set?.chosen || view
      ? loaded.diagnostics
      : [{ severity: "error", code: "no-puzzles", message: cause }];
  }
  // Another set would pass for the day's puzzle.
  const fallback = fallbackSet && (!list || (!set && !settings.daily)) && (await fetchPart(fallbackSet()));
  if (fallback && !isStale())
    await session.send({ type: "setDefaultPuzzleset", puzzleset: fallback, fallback: true });
  return error ? diagnosticsOf(error) : loaded.diagnostics;
}

/** A set that the host has chosen hides what is going on with the program's, short of an error. */
export function listStatusOf({ isChosen, source, diagnostics }: Show, ofDefault: ListStatus): ListStatus {
  return {
    isLoading: ofDefault.isLoading && !isChosen,
    diagnostics: diagnostics ?? (isChosen && !hasError(ofDefault.diagnostics) ? [] : ofDefault.diagnostics),
    id: isChosen ? source?.id : undefined,
  };
}
