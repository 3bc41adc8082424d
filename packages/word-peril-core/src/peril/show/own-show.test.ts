import fc from "fast-check";
import { expect, test } from "vitest";
import { runs } from "../../../../../tests/support/runs.js";
import { drivenRoom } from "../../../../../tests/support/driven-room.js";
import { openEditor } from "../../editor/index";
import {
  audienceSnapshot,
  createList,
  createMemoryStorage,
  createSession,
  createShelf,
  gameAnswer,
  paletteOf,
} from "../../index";
import { hostRoom, joinRoom } from "../room/index";
import { builtInVariant } from "../variants/index";

const texts = [..."ABCDEFGHIJKL"].map((letter) => `PUZZLE ${letter}`);
const puzzleset = { title: "Us", puzzles: texts.map((text) => ({ clue: "THING", text })) };
const runningOrder = [
  { variant: "toss-up", rounds: 2 },
  { variant: "wheel", rounds: 9 },
  { variant: "bonus", rounds: 1, pinned: [11] },
];
const look = {
  colours: ["#f7d6e0", "#c9a227"],
  logo: `data:image/png;base64,${"A".repeat(50_000)}`,
  background: `data:image/jpeg;base64,${"B".repeat(50_000)}`,
};

async function open(options) {
  const session = createSession({
    puzzleset,
    findVariant: builtInVariant,
    players: ["Ana", "Ben"],
    ...options,
  });
  await session.ready;
  const send = async (...commands) => {
    for (const command of commands)
      expect(await session.send(command.type ? command : { type: command })).toBeUndefined();
    await session.saved();
  };
  return { ...session, send, choose: (settings) => send({ type: "chooseSettings", settings }) };
}

async function playOut(session, most = 20) {
  const played = [];
  while (session.getSnapshot().screen === "scores" && played.length < most) {
    await session.send("nextRound");
    if (session.getSnapshot().screen !== "round") break;
    played.push(`${session.getSnapshot().controls.title}: ${gameAnswer(session.getGame()).text}`);
    expect(JSON.stringify(audienceSnapshot(session.getSnapshot()))).not.toMatch(/pinned|PUZZLE/);
    await session.send("skipRound");
  }
  return played;
}

test("a running order plays every puzzle with the pinned one last, across a reload", async () => {
  const storage = createMemoryStorage();
  const first = await open({ storage, random: () => 0.99 });
  await first.choose({ runningOrder });
  expect(first.getSnapshot()).toMatchObject({
    variant: "programme",
    settings: { minutes: 0 },
    plan: { rounds: 12, minutes: 36, isShort: false },
  });
  await first.send("startGame");
  const before = await playOut(first, 5);
  await first.dispose();
  const second = await open({ storage, random: () => 0.99 });
  const played = [...before, ...(await playOut(second))];
  expect(played.map((round) => round.split(":")[0])).toEqual([
    "Toss-up",
    "Toss-up",
    ...Array(9).fill("Wheel"),
    "Bonus round",
  ]);
  expect([new Set(played.map((round) => round.split(": ")[1])).size, played.at(-1)]).toEqual([
    12,
    "Bonus round: PUZZLE L",
  ]);

  await second.send("closeGame");
  expect(second.getSnapshot()).toMatchObject({ set: { left: 0 }, plan: { isShort: true } });
});

test("a pinned puzzle that a rehearsal has played still comes, and early if the others run out", async () => {
  const session = await open({ puzzleset: { ...puzzleset, puzzles: puzzleset.puzzles.slice(0, 2) } });
  await session.choose({ runningOrder: [{ variant: "", rounds: 3, pinned: [0] }] });
  await session.send("startGame");
  await playOut(session, 1);
  await session.send("endGame", "closeGame");
  await session.choose({ runningOrder: [{ variant: "", rounds: 3, pinned: [null, null, 0] }] });
  await session.send("startGame");
  expect(await playOut(session)).toEqual(["Standard round: PUZZLE B", "Standard round: PUZZLE A"]);
});

test("an empty running order is fitted to the set, and a part may be the standard game", async () => {
  const session = await open();
  await session.choose({ variantName: "programme", runningOrder: [] });
  expect(session.getSnapshot().plan.rounds).toBe(12);
  await session.send({
    type: "choosePuzzleset",
    puzzleset: { ...puzzleset, puzzles: puzzleset.puzzles.slice(0, 7) },
  });
  expect(session.getSnapshot().plan.rounds).toBe(7);
  await session.choose({
    runningOrder: [
      { variant: "", rounds: 1, pinned: [2] },
      { variant: "wheel", rounds: 1, pinned: [null] },
    ],
    prizes: ["A day off"],
  });
  await session.send("startGame");
  expect((await playOut(session, 1))[0]).toBe("Standard round: PUZZLE C");
  await session.send("nextRound");
  expect(session.getSnapshot().view.data.wedges).toContainEqual({ label: "A day off", points: 300 });
});

test.each([
  [{ runningOrder: [{ variant: "wheel", rounds: 0 }] }, "runningOrder must be"],
  [{ runningOrder: [{ variant: "whele", rounds: 1 }] }, 'no variant "whele"'],
  [{ look: { colours: ["red;}", "#000000"] } }, "look must be"],
  [{ look: { logo: "https://example.com/logo.png" } }, "look must be"],
])("%j is refused", async (settings, message) => {
  const session = createSession({ puzzleset, findVariant: builtInVariant });
  expect((await session.send({ type: "chooseSettings", settings })).message).toContain(message);
});

test("a show stays with its list, through an edit and a hand-out, and leaves with it", async () => {
  const storage = createMemoryStorage();
  const [wedding, other] = [texts, ["PEN"]].map((rows) => createList({ text: rows.join("\n") }));
  for (const list of [wedding, other]) await createShelf(storage).save(list);
  const session = await open({ storage });
  await session.send({ type: "chooseList", id: wedding.id });
  await session.choose({ runningOrder, look, eventTitle: "Ana & Ben" });
  await session.send({ type: "chooseList", id: other.id });
  expect([session.getSnapshot().settings.look, session.getSnapshot().plan.rounds]).toEqual([undefined, 1]);

  const editor = await openEditor({ storage, storageKey: "default", game: "peril", start: wedding.id });
  await editor.send({ type: "deleteRow", index: 0 });
  // The pinned puzzle is retyped, and for a moment has another row's text.
  for (const text of ["", "puzzle b", "puzzle bee"])
    await editor.send({ type: "setRow", index: 10, change: { text } });
  const handout = editor.handout({ hostless: false });
  await editor.dispose();
  await session.send({ type: "chooseList", id: wedding.id });
  const fresh = await open();
  await fresh.send({ type: "openHandout", handout });
  for (const each of [session, fresh])
    expect(each.getSnapshot()).toMatchObject({
      variant: "programme",
      settings: { look, eventTitle: "Ana & Ben", runningOrder: [{}, {}, { pinned: [10] }] },
    });
});

test("a look outlasts a reload, and adds nothing to what a move saves", async () => {
  const memory = createMemoryStorage();
  let written = 0;
  const storage = {
    ...memory,
    updateItem: (key, change) => (
      memory.updateItem(key, change),
      void (written += memory.getItem(key).length)
    ),
  };
  const session = await open({ storage });
  await session.choose({ look });
  await session.send("startGame", "nextRound");
  written = 0;
  await session.send({ type: "guessLetter", letter: "z" });
  expect([written > 0, written < 5000]).toEqual([true, true]);
  await session.dispose();
  expect((await open({ storage })).getSnapshot().settings.look).toEqual(look);
});

test("a look reaches a phone", async () => {
  const { clock, join, room } = await drivenRoom(
    { createMemoryStorage, createSession, hostRoom, joinRoom },
    { look },
  );
  room.open("a secret");
  const ana = await join("Ana");
  await clock.pass(500);
  expect(ana.getSnapshot().show.settings.look).toEqual(look);
});

test("any two colours leave all text with WCAG AA contrast, also over a black or white picture", () => {
  const partsOf = (hex) => hex.match(/\w\w/g).map((part) => parseInt(part, 16) / 255);
  const light = (parts) =>
    [0.2126, 0.7152, 0.0722].reduce(
      (sum, weight, at) =>
        sum + weight * (parts[at] <= 0.04045 ? parts[at] / 12.92 : ((parts[at] + 0.055) / 1.055) ** 2.4),
      0.05,
    );
  const colour = fc
    .integer({ min: 0, max: 0xffffff })
    .chain((any) => fc.constantFrom(any, (any % 256) * 0x10101))
    .map((value) => `#${value.toString(16).padStart(6, "0")}`);
  fc.assert(
    fc.property(colour, colour, fc.boolean(), (first, second, hasPicture) => {
      const palette = paletteOf({
        colours: [first, second],
        background: hasPicture ? look.background : undefined,
      });
      const of = (name) => partsOf(palette[name]);
      const cover = of("veil")[3];
      const pictures = hasPicture
        ? [0, 1].map((shade) => of("stage").map((part) => part * cover + shade * (1 - cover)))
        : [];
      const pairs = [
        ...["text", "muted", "accent", "danger"].flatMap((text) =>
          [of("stage"), of("panel"), of("glow"), ...pictures].map((surface) => [of(text), surface]),
        ),
        ...[
          ["on-accent", "accent"],
          ["on-tile", "tile"],
          ["on-tile", "shown-tile"],
        ].map((pair) => pair.map(of)),
      ];
      for (const [one, other] of pairs)
        expect(Math.max(light(one) / light(other), light(other) / light(one))).toBeGreaterThanOrEqual(4.5);
    }),
    { numRuns: runs(500) },
  );
});
