import { expect, test } from "vitest";
import { createMemoryStorage } from "../index";
import { createSession, createSessionWithLists, keyboardOf } from "./index";

const lists = { english: ["opera", "pen"], indonesian: ["rumah"] };

async function open(options = {}) {
  const session = createSessionWithLists({ findList: (name) => lists[name], ...options });
  const run = async (...commands) => {
    for (const command of [undefined, ...commands]) {
      if (command) session.send(typeof command === "string" ? { type: "pressKey", key: command } : command);
      await session.saved();
    }
    return session.getSnapshot();
  };
  return run;
}

test.each(["llama", "lama"])("with L given, %s is LLAMA", (typed) => {
  const session = createSession({ words: ["llama"] });
  for (const key of [...typed, "Enter"]) session.send({ type: "pressKey", key });
  expect(session.getSnapshot().view.result.solved).toBe(true);
});

test("a refused row stays, with the reason, and a guess marks the keys", () => {
  const { send, getSnapshot } = createSession({ words: { answers: ["opera"], guesses: ["overt"] } });
  const press = (...keys) => (keys.forEach((key) => send({ type: "pressKey", key })), getSnapshot());
  expect(press(..."VÉRX", "Enter")).toMatchObject({ row: "overx", refusal: "not-a-word" });
  const marked = keyboardOf(press("Backspace", "t", "Enter").view)
    .flat()
    .filter(({ mark }) => mark);
  expect(marked.map(({ letter, mark }) => `${letter} ${mark}`).sort()).toEqual([
    "e exact",
    "o exact",
    "r exact",
    "t absent",
    "v absent",
  ]);
});

test("each choice has its own saved game, and is remembered", async () => {
  const storage = createMemoryStorage();
  const short = { type: "choose", choices: { minLength: 3, maxLength: 3 } };
  await (
    await open({ storage })
  )("p", short, "e");
  const run = await open({ storage });
  expect((await run()).row).toBe("pe");
  expect((await run({ type: "choose", choices: { minLength: 5, maxLength: 5 } })).row).toBe("op");
});

test("the player's language chooses the list, and a length that it lacks is named", async () => {
  const run = await open({ locale: "id-ID" });
  expect((await run()).view.firstLetter).toBe("r");
  expect(await run({ type: "choose", choices: { minLength: 9 } })).toMatchObject({
    listStatus: { diagnostics: [{ message: "The list has no word of 9 letters." }] },
  });
});

test("a list that cannot be fetched says to reload", async () => {
  const run = await open({
    findList: () => Promise.reject(new TypeError("Failed to fetch dynamically imported module")),
  });
  expect((await run()).listStatus.diagnostics[0].message).toMatch(/^A part of the game .* reload the page/);
});
