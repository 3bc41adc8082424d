import { expect, test } from "vitest";
import { createMemoryStorage, createSession, saveGame } from "../../index";
import { hostRoom, joinRoom } from "./index";

const pictureOf = (letter) => `data:image/jpeg;base64,${letter.repeat(59_000)}`;
const puzzles = [..."ABCDEFGHIJKLMNO"].map((letter) => ({
  clue: "",
  text: `${letter}${letter}Z`,
  picture: pictureOf(letter),
}));

test("100 phones each get a round's picture once and at a pace, and no move saves or sends one", async () => {
  let [time, timers] = [0, []];
  const setTimer = (fire, after) => {
    const timer = { fire, at: time + after };
    timers.push(timer);
    return () => (timers = timers.filter((each) => each !== timer));
  };
  const [storage, phones, sent, queue] = [createMemoryStorage(), new Map(), [], []];
  async function wait(milliseconds) {
    for (const end = time + milliseconds; time < end; time += 50) {
      const due = timers.filter(({ at }) => at <= time);
      timers = timers.filter(({ at }) => at > time);
      for (const { fire } of due) fire();
      while (queue.length > 0) await queue.shift()();
    }
  }
  const options = {
    puzzleset: { title: "Pictures", puzzles },
    order: "file",
    minutes: 0,
    players: ["Ana"],
    storage,
    now: () => time,
    setTimer,
  };
  const session = createSession(options);
  const send = (text, to) => (sent.push({ time, text, to }), queue.push(() => phones.get(to).receive(text)));
  const host = await hostRoom({ session, send, now: () => time, setTimer });
  host.open("s".repeat(20));
  for (let count = 0; count < 100; count++) {
    const phone = joinRoom({ send: (text) => queue.push(() => host.receive(`${count}`, text)), setTimer });
    phones.set(`${count}`, phone);
    phone.join({ name: `Guest ${count}`, isWatching: true });
  }
  await wait(300);
  for (const type of ["startGame", "nextRound"]) await session.send({ type });
  await wait(2000);
  phones.get("7").setLinked(false);
  phones.get("7").setLinked(true);
  await session.send({ type: "guessLetter", letter: "z" });
  await wait(500);

  expect(new Set([...phones.values()].map((phone) => phone.getSnapshot().show.view.round.picture))).toEqual(
    new Set([pictureOf("A")]),
  );
  const heavy = sent.filter(({ text }) => text.includes("base64"));
  expect([heavy.length, heavy.some(({ text }) => text.includes("BBBB"))]).toEqual([100, false]);
  expect(heavy.at(-1).time - heavy[0].time).toBeGreaterThan(900);
  await session.dispose();
  expect(saveGame(session.getGame()) + (await storage.getItem("word-peril:show:default"))).not.toContain(
    "base64",
  );
  const again = createSession({ ...options, puzzleset: undefined });
  await again.ready;
  expect(again.getSnapshot().view.round.picture).toBe(pictureOf("A"));
});
