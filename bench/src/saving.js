import assert from "node:assert/strict";
import { createMemoryStorage, createSession, gameAnswer } from "word-peril-core";
import * as cannon from "word-peril-core/cannon";
import { race } from "word-peril-core/variants";
import { builtInPuzzles } from "word-peril-words/puzzles";
import { drivenClock } from "../../tests/support/driven-clock.js";
import { median, printTable, times } from "./measure.js";

function countingStorage() {
  const { updateItem, ...rest } = createMemoryStorage();
  const counted = (text) => ((storage.bytes += Buffer.byteLength(text)), text);
  const storage = {
    ...rest,
    bytes: 0,
    updateItem: (key, change) => updateItem(key, (old) => counted(change(old))),
  };
  return storage;
}

/** The mean bytes that a move writes in each round of a race of 100. Everybody answers, and ten tiles show. */
export async function raceBytes(rounds) {
  const [storage, clock] = [countingStorage(), drivenClock()];
  const players = Array.from({ length: 100 }, (_, seat) => `Pupil ${seat}`);
  const session = createSession({
    variant: race(),
    puzzleset: builtInPuzzles,
    order: "file",
    minutes: 0,
    players,
    storage,
    ...clock,
  });
  await session.send({ type: "startGame" });
  const means = [];
  for (let round = 1; round <= rounds; round++) {
    storage.bytes = 0;
    await session.send({ type: "nextRound" });
    const { text } = gameAnswer(session.getGame());
    for (const seat of players.keys()) {
      if (seat % 10 === 0) await session.send({ type: "showTile" });
      assert.equal(await session.send({ type: "solve", text }, { as: seat }), undefined);
      await session.saved();
    }
    means[round] = storage.bytes / players.length;
  }
  return means;
}

/** A session in which so many pupils each have a report and a paused game, and a way to save the last one's game again. */
export async function classOf(count) {
  const storage = countingStorage();
  const items = Array.from({ length: 20 }, (_, index) => ({
    shown: `word${index}`,
    answers: [`word${index}`],
  }));
  const session = cannon.createSession({ storage, defaults: { mode: "own", aimAssist: true } });
  const fire = () => session.send({ type: "fire", text: session.getSnapshot().view.words[0].label });
  session.send({ type: "setList", list: { id: "week", name: "Week 1", items } });
  await session.saved();
  for (let pupil = 0; pupil < count; pupil++) {
    for (const command of [{ type: "changePupil" }, { type: "choose", choices: { name: `Pupil ${pupil}` } }])
      session.send(command);
    for (const command of [
      { type: "start", seed: 1 },
      { type: "start", seed: 2 },
    ]) {
      session.send(command);
      fire();
    }
    await session.saved();
  }
  return async () => {
    storage.bytes = 0;
    for (const type of ["pause", "resume"]) await (session.send({ type }), session.saved());
    return storage.bytes / 2;
  };
}

export async function saving() {
  const means = await raceBytes(12);
  printTable(
    "What a move writes in a race of 100",
    [2, 12].map((round) => ({
      round,
      kB: (means[round] / 1000).toFixed(1),
      ratio: times(means[round] / means[2]),
    })),
  );
  const saves = { 1: await classOf(1), 200: await classOf(200) };
  const time = { 1: [], 200: [] };
  for (let turn = 0; turn < 600; turn++)
    for (const [count, save] of Object.entries(saves)) {
      const start = performance.now();
      await save();
      time[count].push(performance.now() - start);
    }
  const rows = Object.entries(saves).map(async ([pupils, save]) => ({
    pupils,
    bytes: await save(),
    "time, against one": times(median(time[pupils]) / median(time[1])),
  }));
  printTable("Saving a game of Word Cannon", await Promise.all(rows));
}
