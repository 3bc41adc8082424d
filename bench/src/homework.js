import { createMemoryStorage } from "word-peril-core";
import { openClass } from "word-peril-core/homework";
import { writeResult } from "word-peril-core/results";
import { english } from "word-peril-words/english";
import { median, printTable, seeded, times } from "./measure.js";

const words = english.answers.filter(({ length }) => length >= 7).filter((_, at) => at % 11 === 0);

/** A result for twenty words from this place on, of which five have a slip. */
function resultOf(pupil, first, random) {
  const items = words.slice(first, first + 20).map((answer, at) => {
    const hasSlip = (at + pupil) % 4 === 0;
    return {
      answer,
      typed: hasSlip ? [answer.replace(/[aeiou]/, "y")] : [],
      outcome: hasSlip ? "retried" : "right",
    };
  });
  const [id, name] = [random().toString(36).slice(2), `Pupil Number ${pupil}`];
  const list = { id: "k3j2h4g5f6d", title: "Spelling, autumn term" };
  return {
    version: 1,
    id,
    game: "cannon",
    list,
    player: { id: name.toUpperCase(), name },
    time: 1.8e12 + first,
    seconds: 300,
    score: 20,
    isFinished: true,
    items,
  };
}

async function stored(pupils, wordCount, count) {
  const [storage, random] = [createMemoryStorage(), seeded(1)];
  const results = Array.from({ length: count }, (_, at) =>
    resultOf(at % pupils, (Math.floor(at / pupils) * 20) % wordCount, random),
  );
  await openClass({ storage }).send({ type: "addResults", results });
  return storage;
}

async function timeToOpen(storage) {
  const [start, record] = [performance.now(), openClass({ storage })];
  await record.ready;
  const { pupils, items } = record.getSnapshot().report;
  return { time: performance.now() - start, size: `${pupils.length} pupils, ${items.length} words` };
}

export async function homework() {
  const classes = [await stored(20, 300, 400), await stored(200, 300, 4000)];
  const runs = [[], []];
  for (let round = 0; round < 11; round++)
    for (const [at, storage] of classes.entries()) runs[at].push(await timeToOpen(storage));
  const [small, large] = runs.map((each) => median(each.map(({ time }) => time)));
  printTable("Opening the class record", [
    { record: `${runs[0][0].size}, 400 results`, ms: small.toFixed(0), ratio: times(1) },
    { record: `${runs[1][0].size}, 4,000 results`, ms: large.toFixed(0), ratio: times(large / small) },
  ]);
  const link = `https://school.example/word-peril/class.html#${writeResult(resultOf(1, 0, seeded(2)))}`;
  printTable("A link with a result for 20 words and five slips", [
    { characters: link.length, "most for a QR code": 1200 },
  ]);
}
