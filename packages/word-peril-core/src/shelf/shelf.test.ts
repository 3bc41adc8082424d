import { expect, test } from "vitest";
import { createList, createMemoryStorage, createSession, createShelf } from "../index";

const textsOn = async (storage) => {
  const shelf = createShelf(storage);
  const shown = (await shelf.labels()).filter(({ isDeleted }) => !isDeleted);
  return (await Promise.all(shown.map(async ({ id }) => (await shelf.open(id)).text))).sort();
};

test("lists are kept, and a deleted one comes back", async () => {
  const storage = createMemoryStorage();
  const shelf = createShelf(storage);
  const [one, two] = [createList({ text: "cat", options: { language: "es" } }), createList({ text: "dog" })];
  await Promise.all([shelf.save(one), shelf.save(two), shelf.delete(one.id)]);
  expect(await textsOn(storage)).toEqual(["dog"]);
  await createShelf(storage).restore(one.id);
  expect([await textsOn(storage), await shelf.open(one.id)]).toEqual([["cat", "dog"], one]);
});

test("when two tabs edit one list, both versions are kept, once", async () => {
  const storage = createMemoryStorage();
  const [first, second, list] = [createShelf(storage), createShelf(storage), createList({ text: "cat" })];
  await first.save(list);
  await second.open(list.id);
  await first.save({ ...list, text: "cat cow" });
  for (const text of ["cat d", "cat do", "cat dog"]) await second.save({ ...list, text });
  expect(await textsOn(storage)).toEqual(["cat cow", "cat dog"]);
});

test("what is saved while the storage fails joins what it held", async () => {
  const storage = createMemoryStorage();
  await createShelf(storage).save(createList({ text: "old" }));
  let isAway = true;
  const flaky = Object.fromEntries(
    Object.entries(storage).map(([name, call]) => [
      name,
      (...all) => (isAway ? Promise.reject(new Error("Away.")) : call(...all)),
    ]),
  );
  const [shelf, list] = [createShelf(flaky), createList({ text: "new" })];
  await shelf.save(list);
  expect((await shelf.open(list.id)).text).toBe("new");
  isAway = false;
  await shelf.labels();
  await expect.poll(() => textsOn(storage)).toEqual(["new", "old"]);
});

test("played puzzles follow a set's record through a change of title", async () => {
  const storage = createMemoryStorage();
  const leftAfter = async (title, record, commands) => {
    const session = createSession({
      storage,
      storageKey: title + record,
      players: ["A"],
      puzzleset: {
        title,
        record,
        puzzles: [
          { clue: "c", text: "a" },
          { clue: "c", text: "b" },
        ],
      },
    });
    await session.ready;
    for (const type of commands) await session.send({ type });
    await session.saved();
    return session.getSnapshot().set.left;
  };
  expect([
    await leftAfter("One", "x", ["startGame", "nextRound"]),
    await leftAfter("Two", "x", []),
    await leftAfter("One", "y", []),
  ]).toEqual([1, 1, 2]);
});
