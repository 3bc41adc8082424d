import { expect, test } from "vitest";
import { createMemoryStorage, createPuzzleCache } from "../../index";

const setOf = (title, ...texts) => ({ title, puzzles: texts.map((text) => ({ clue: "THING", text })) });
const set = setOf("Desk", "PEN", "INK", "PAD");
const key = "word-peril:played:DESK";
const left = async (storage, of = set) =>
  (await createPuzzleCache(storage).unplayed(of)).map(({ text }) => text);

function watched(storage) {
  const codes = [];
  return { codes, cache: createPuzzleCache(storage, { onError: ({ code }) => codes.push(code) }) };
}

test("a drawn puzzle stays played, however the file is edited", async () => {
  const storage = createMemoryStorage();
  expect(await createPuzzleCache(storage).draw(set, { random: () => 0.5 })).toEqual(set.puzzles[1]);
  expect(await left(storage, setOf("DESK", "clip", "ink", "Pen"))).toEqual(["clip", "Pen"]);
  expect(await left(storage, setOf("Shed", "INK"))).toEqual(["INK"]);
});

test("the record survives a change of language", async () => {
  const storage = createMemoryStorage();
  await createPuzzleCache(storage).draw(setOf("İSİMLER", "KEDİ"));
  expect(await left(storage, setOf("ISIMLER", "KEDI"))).toEqual([]);
});

test("playing an answer uses it up under every clue", async () => {
  const twice = {
    title: "T",
    puzzles: [
      { clue: "FOOD", text: "KIWI" },
      { clue: "BIRD", text: "KIWI" },
    ],
  };
  const cache = createPuzzleCache(createMemoryStorage());
  expect([await cache.draw(twice, { order: "file" }), await cache.draw(twice)]).toEqual([
    twice.puzzles[0],
    undefined,
  ]);
});

test("overlapping draws never agree, even on slow storage with no updateItem", async () => {
  const { getItem, setItem, removeItem } = createMemoryStorage();
  const slow =
    (call) =>
    async (...args) => (await new Promise((done) => setTimeout(done, 1)), call(...args));
  const storage = { getItem: slow(getItem), setItem: slow(setItem), removeItem };
  const drawn = await Promise.all(
    [1, 2, 3, 4].map(() => createPuzzleCache(storage).draw(set, { order: "file" })),
  );
  expect(drawn).toEqual([...set.puzzles, undefined]);
});

test("markPlayed undoes a reset, also for puzzles that have left the file", async () => {
  const storage = createMemoryStorage();
  const cache = createPuzzleCache(storage);
  await cache.markPlayed(set, set.puzzles.slice(0, 2));
  const cleared = await cache.reset(setOf("Desk", "PEN"));
  expect(await left(storage)).toHaveLength(3);
  await cache.markPlayed(set, cleared);
  expect(await left(storage)).toEqual(["PAD"]);
});

test("each damaged record is set aside under a key of its own", async () => {
  const storage = createMemoryStorage();
  const { cache, codes } = watched(storage);
  for (const damage of ["{oops", '{"version":1,"played":7}']) {
    storage.setItem(key, damage);
    expect(await cache.draw(set, { order: "file" })).toEqual(set.puzzles[0]);
  }
  expect([1, 2].map((copy) => storage.getItem(`${key}:damaged-${copy}`))).toEqual([
    "{oops",
    '{"version":1,"played":7}',
  ]);
  expect(codes).toEqual(["record-damaged", "record-damaged"]);
});

test("a record from a newer release is left alone", async () => {
  const storage = createMemoryStorage();
  storage.setItem(key, '{"version":2}');
  const { cache, codes } = watched(storage);
  await cache.draw(set);
  expect(await cache.unplayed(set)).toHaveLength(2);
  expect([storage.getItem(key), codes[0]]).toEqual(['{"version":2}', "record-newer"]);
});

test("full storage still counts what it holds, and catches up when it has room", async () => {
  const memory = createMemoryStorage();
  await createPuzzleCache(memory).draw(set, { order: "file" });
  let isFull = true;
  const setItem = (...args) => {
    if (isFull) throw new Error("full");
    memory.setItem(...args);
  };
  const { cache, codes } = watched({ ...memory, updateItem: undefined, setItem });
  expect(await cache.draw(set, { order: "file" })).toEqual(set.puzzles[1]);
  expect([codes, await left(memory)]).toEqual([["storage-failed"], ["INK", "PAD"]]);
  isFull = false;
  expect(await cache.draw(set, { order: "file" })).toEqual(set.puzzles[2]);
  expect(await left(memory)).toEqual([]);
});
