// Everything that a session of Word Cannon reads, writes or fetches.
import { choiceRecord, choicesOf } from "../../session/choices";
import { fetchPart, orDiagnostics } from "../../session/list-source";
import type { Perform } from "../../session/runtime";
import type { StorageSync } from "../../storage/sync";
import { choiceSchemas } from "../choices";
import type { FoundList } from "./from-shelf";
import { migrateSharedScores, sharedScores } from "./high-scores";
import type { SessionOptions } from "./protocol";
import { PupilRecords } from "./pupil-records";
import { type Pupil, pupilId } from "./pupils";
import type { Effect, Message, Request, State } from "./state";

export function effectsOf(
  sync: StorageSync,
  { storageKey = "", findList, findItems }: SessionOptions,
  layers: () => State["choices"],
): Perform<Effect, Message> {
  const choices = choiceRecord(sync, `cannon:choices:${storageKey}`, choiceSchemas);
  const [records, scores] = [new PupilRecords(sync), sharedScores(sync)];
  const latest = new Map<string, Promise<Pupil>>();
  let opening: Promise<Message>;

  /** Waits for a pupil's record. Returns no pupil if a later request has made it out of date. */
  async function pupilFrom(id: string, answer: Promise<Pupil>): Promise<State["pupils"]> {
    latest.set(id, answer);
    const pupil = await answer;
    return latest.get(id) === answer && latest.delete(id) ? { [id]: pupil } : {};
  }

  async function open(): Promise<Message> {
    const [remembered, pupils, sharedScores] = await Promise.all([
      choices(),
      records.readAll(storageKey),
      scores.catchUp(),
    ]);
    const id = pupilId(choicesOf({ ...layers(), remembered }).name);
    return {
      type: "opened",
      remembered,
      sharedScores,
      pupils: { ...pupils, [id]: pupils[id] ?? (await records.read(id)) },
    };
  }

  async function findOwnList(source: NonNullable<Request["list"]>): Promise<FoundList> {
    const { listOfFile, listOnShelf } = await fetchPart(import("./from-shelf"));
    if ("file" in source && findList) return listOfFile(source.file, await findList(source.file));
    return listOnShelf(
      { storage: sync.storage, storageKey },
      "file" in source ? { id: source.file } : source,
    );
  }

  async function load({ list, play }: Request): Promise<Partial<Extract<Message, { type: "loaded" }>>> {
    await opening;
    const [found, items] = await Promise.all([
      list && findOwnList(list),
      play?.items && fetchPart(findItems?.(play.items)),
    ]);
    return { found, items, pupils: play && (await pupilFrom(play.pupil, records.read(play.pupil))) };
  }

  return async (effect) => {
    switch (effect.type) {
      case "open":
        return (opening = open());
      case "load":
        return { ...(await orDiagnostics(load(effect))), type: "loaded", request: effect };
      case "saveChoices":
        return void (await choices(effect.change));
      case "readPupil":
        return { type: "read", pupils: await pupilFrom(effect.id, records.read(effect.id)) };
      case "changePupil":
        return { type: "read", pupils: await pupilFrom(effect.id, records.change(effect.id, effect.change)) };
      case "migrateSharedScores":
        return { type: "read", sharedScores: await migrateSharedScores(scores, effect.list) };
    }
  };
}
