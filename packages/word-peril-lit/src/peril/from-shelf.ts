// Word Peril's use of the shelf, fetched with it.
import type { Diagnostic, Puzzleset, Session, SettingsChange, ShelfList } from "word-peril-core";
import { readFile } from "../lists/read-bytes";
import { puzzlesOf } from "../lists/readings";
import { shelfOf } from "../lists/shelf";
import { listStrings } from "../lists/strings";
import type { StageElement } from "../stage/stage-element";

type Host = StageElement & { strings?: object };

export function readShelfList(
  host: Host,
  list: ShelfList,
  session: Session,
): { puzzleset?: Puzzleset; diagnostics: Diagnostic[] } {
  const { rows, columns } = session.getSnapshot().settings.rules.board;
  return puzzlesOf(list, { ...listStrings, ...host.locale.of("lists"), ...host.strings }.myList, {
    rows,
    columns,
  });
}

/** Resolves to the id of the last one's list. */
export async function shelveFiles(host: Host, files: File[]): Promise<string | undefined> {
  let id: string | undefined;
  for (const file of files) id = (await shelfOf(host).addFile(await readFile(file))).list?.id ?? id;
  return id;
}

/** Sets a session up as a link says, unless it has been played in already. Rejects for a bad link. */
export async function openLink(
  host: Host,
  data: string,
  session: Session,
  player: string,
): Promise<Diagnostic[]> {
  const { list, settings } = await shelfOf(host).addLink(data);
  await session.ready;
  const { puzzleset, diagnostics } = readShelfList(host, list, session);
  const { set, view } = session.getSnapshot();
  if (!puzzleset) return diagnostics;
  if (!set?.chosen) {
    const { rules, minutes, rounds, order, hostless, computers, variantName } = settings as SettingsChange;
    await session.send({
      type: "chooseSettings",
      settings: { rules, minutes, rounds, order, hostless, computers, variantName },
    });
    await session.send({ type: "choosePuzzleset", puzzleset });
  }
  if (view) return [];
  // A host has names to type first.
  if (!settings.hostless) await session.send({ type: "showScreen", screen: "players" });
  else if (!(await session.send({ type: "startGame", players: [player] })))
    await session.send({ type: "nextRound" });
  return [];
}
