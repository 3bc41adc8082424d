import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runs } from "../../../../tests/support/runs.js";
import * as cannon from "../cannon";
import { createList, createMemoryStorage, createSession, createShelf, packList } from "../index";
import * as wordguess from "../wordguess";
import { openEditor, writeLink } from "./index";

const games = ["peril", "wordguess", "cannon"];
const pageOf = (game) => `<script type="application/json" id="list" data-game="${game}">null</script>`;
const fileOf = (text, name = "desk.csv") => ({ name, bytes: new TextEncoder().encode(text) });

async function edit(storage = createMemoryStorage(), options = {}) {
  const editor = await openEditor({ storage, storageKey: "k", game: "peril", ...options });
  const run = async (...commands) => {
    for (const command of commands)
      await editor.send(typeof command === "string" ? { type: "edit", text: command } : command);
    await editor.saved();
    return editor.getSnapshot();
  };
  return { ...editor, run, storage };
}

describe("what is handed out", () => {
  const workbook =
    "#sheet: Words\nClue\tPuzzle\tNotes\nAnimal\totter\tAna struggles\nThing\tkettle\tBen too\nThing\t\tleft out\n#sheet: Marks\nZebedee\t41\n";

  test.each(games)(
    "for %s has no other sheet, column or row, and plays as the preview does",
    async (game) => {
      const editor = await edit(undefined, { game });
      const { preview, list } = await editor.run(workbook, { type: "edit", options: { sheet: "Words" } });
      const handout = editor.handout({});
      expect(JSON.stringify([handout, packList(pageOf(game), list)])).not.toMatch(
        /struggles|Ben too|left out|Zebedee|Marks/i,
      );
      expect((await (await edit(undefined, { game })).run(handout.text)).preview).toMatchObject({
        rows: preview.rows,
        diagnostics: [],
      });
      expect(preview.rows).toHaveLength(2);
    },
  );

  test("packList refuses a list with nothing to play", () => {
    expect(() => packList(pageOf("peril"), createList({ text: "1984" }))).toThrow(RangeError);
  });
});

describe("versions", () => {
  test("a list that is pasted over with the same header can be brought back, also after a restart", async () => {
    const [first, second] = ["Clue,Puzzle\nThing,kite", "Clue,Puzzle\nPlace,mill"];
    const { run, storage } = await edit();
    await run(first, second);
    const again = await edit(storage);
    expect((await again.run({ type: "restoreVersion", index: 0 })).list.text).toBe(first);
    expect(again.getSnapshot().versions[0].text).toBe(second);
  });

  test("typing makes none, and a held Backspace makes one", async () => {
    const text = "kettle ladder anchor basket pillow";
    const prefixes = [...text].map((_, end) => text.slice(0, end + 1));
    const { run } = await edit();
    expect((await run(...prefixes)).versions).toEqual([]);
    expect((await run(...prefixes.toReversed(), "")).versions.map((each) => each.text)).toEqual([text]);
  });

  test("no pastes, typing and loads lose a text that was replaced", async () => {
    const step = fc.tuple(fc.constantFrom("paste", "type", "load", "reopen"), fc.boolean());
    await fc.assert(
      fc.asyncProperty(fc.array(step, { maxLength: 18 }), async (steps) => {
        let editor = await edit();
        const replaced = [];
        for (const [index, [kind, waits]] of steps.entries()) {
          const { text } = editor.getSnapshot().list;
          const fresh = `${"abcdefghijklmnopqrs"[index].repeat(4)}\nkite`;
          if (kind !== "type" && text) replaced.push(text);
          if (kind === "load") await editor.run({ type: "addFiles", files: [fileOf(fresh)] });
          else if (kind === "reopen") editor = await editor.dispose().then(() => edit(editor.storage));
          else void editor.send({ type: "edit", text: kind === "type" ? `${text}z` : fresh });
          if (waits) await editor.saved();
        }
        await editor.saved();
        const shelf = createShelf(editor.storage);
        const kept = await Promise.all(
          (await shelf.labels()).map(async ({ id }) => [await shelf.open(id), ...(await shelf.versions(id))]),
        );
        expect(replaced.filter((text) => !kept.flat().some((each) => each.text.startsWith(text)))).toEqual(
          [],
        );
      }),
    );
  });

  test("the one earlier text that a list used to hold is among them", async () => {
    const storage = createMemoryStorage();
    const list = createList({ id: "a", text: "kite" });
    storage.setItem(
      "word-peril:list:a",
      JSON.stringify({
        version: 1,
        newest: { list: { ...list, earlier: "mill" }, stamp: "x:1" },
        displaced: [],
      }),
    );
    const shelf = createShelf(storage);
    await shelf.save({ ...(await shelf.open("a")), text: "pen" });
    expect((await shelf.versions("a")).map(({ text }) => text)).toEqual(["kite", "mill"]);
  });
});

test("a draft from before the shelf comes onto it once", async () => {
  const storage = createMemoryStorage();
  storage.setItem(
    "word-peril:draft:k",
    JSON.stringify({
      version: 1,
      text: "kite",
      title: "Desk",
      language: "",
      swapped: false,
      replaced: "mill",
    }),
  );
  await (await edit(storage)).run("kite\npen");
  expect((await edit(storage)).getSnapshot()).toMatchObject({
    list: { name: "Desk", text: "kite\npen" },
    labels: { length: 2 },
  });
});

describe.each([
  [
    "Word Peril",
    (storage) => createSession({ storage, puzzleset: { title: "OWN", puzzles: [{ clue: "A", text: "B" }] } }),
    ({ set }) => (set.chosen ? set.total : 0),
  ],
  [
    "Wordguess",
    (storage) => wordguess.createSessionWithLists({ storage, findList: () => ["opera"] }),
    ({ lengths, listName }) => (listName === undefined ? 0 : lengths.length),
  ],
  ["Word Cannon", (storage) => cannon.createSession({ storage }), ({ list }) => list?.size ?? 0],
])("%s", (_, create, sizeIn) => {
  async function play(storage, ...commands) {
    const session = create(storage);
    await session.ready;
    for (const command of commands) await Promise.all([session.send(command), session.saved()]);
    await session.saved();
    await session.dispose();
    return session.getSnapshot();
  }

  test("plays a list as it was last edited, and stops when it is deleted", async () => {
    const { run, storage } = await edit();
    const { id } = (await run("kite\npen")).list;
    expect(sizeIn(await play(storage, { type: "chooseList", id }))).toBe(2);
    await run("kite\npen\nladder");
    expect(sizeIn(await play(storage))).toBe(3);
    await run({ type: "deleteList" });
    expect(sizeIn(await play(storage))).toBe(0);
    expect((await edit(storage, { start: id })).getSnapshot().list.text).toBe("");
  });

  test("plays what a link holds, even after another list, and names a cut link", async () => {
    const { run, storage } = await edit();
    const { id } = (await run("kite")).list;
    const handout = await writeLink({ name: "Week", text: "pen\nladder", options: {} });
    await play(storage, { type: "openHandout", handout }, { type: "chooseList", id });
    expect(sizeIn(await play(storage, { type: "openHandout", handout }))).toBe(2);
    expect(await createShelf(storage).labels()).toHaveLength(2);
    expect(
      (await play(storage, { type: "openHandout", handout: handout.slice(0, -9) })).listStatus.diagnostics,
    ).toMatchObject([{ code: "bad-link" }]);
  });

  test("takes no command once it is disposed of", async () => {
    const session = create(createMemoryStorage());
    await session.dispose();
    expect((await session.send({ type: "refreshList" })).code).toBe("wrong-phase");
  });
});

const add = (text, name?) => ({
  type: "addFiles",
  files: [typeof text === "string" ? fileOf(text, name) : { name, bytes: text }],
});
const rowsIn = async (editor) => {
  const all = [];
  for (const game of games) all.push((await editor.run({ type: "previewFor", game })).preview.rows);
  return all;
};

describe("a plan", () => {
  const pets = "dog,perro\ncat,gato\ncow,vaca";
  async function loadInShow(storage, text, name?) {
    const session = createSession({ storage, storageKey: "show" });
    await session.send({ type: "chooseFiles", files: [fileOf(text, name)] });
    await session.send({ type: "chooseSettings", settings: { players: ["A"], order: "file" } });
    const { listStatus, set } = session.getSnapshot();
    for (const type of ["startGame", "nextRound"]) await session.send({ type });
    const clue = session.getSnapshot().view?.round?.clue;
    for (const type of ["endGame", "closeGame"]) await session.send({ type });
    await session.dispose();
    return { codes: listStatus.diagnostics.map(({ code }) => code), clue, left: set?.left };
  }

  test("that was put right holds when the file is loaded again, renamed or longer", async () => {
    const editor = await edit();
    const { alternatives } = await editor.run(add(pets));
    await editor.run({ type: "edit", options: alternatives[0] }, { type: "edit", name: "Pets" });
    await editor.dispose();
    expect(await loadInShow(editor.storage, pets)).toEqual({ codes: [], clue: "PERRO", left: 3 });
    expect(await loadInShow(editor.storage, `${pets}\nhound,perro`)).toEqual({
      codes: [],
      clue: "GATO",
      left: 3,
    });
  });

  test("and a record of played puzzles are not shared by another file of the same name", async () => {
    const storage = createMemoryStorage();
    await loadInShow(storage, pets);
    expect(await loadInShow(storage, "dog,perro\nsun,sol\nsea,mar")).toEqual({
      codes: ["assumed-columns"],
      clue: "DOG",
      left: 3,
    });
  });

  test("outlasts new rows, and not a paste of another list", async () => {
    const first = await edit();
    await first.run(pets);
    await first.dispose();
    const editor = await edit(first.storage);
    const longer = await editor.run(`${pets}\n${["a", "b", "c"].map((each) => `${each},thing`).join("\n")}`);
    expect([longer.preview.rows[0], longer.alternatives]).toEqual([["DOG", "PERRO"], []]);
    expect((await editor.run("thing: kite\nthing: pen")).preview.rows[0]).toEqual(["THING", "KITE"]);
  });

  test("keeps an encoding that was chosen", async () => {
    const bytes = Buffer.from("jalapeño\ntaco\nkite\npen", "latin1");
    const editor = await edit(undefined, { language: "es" });
    expect((await editor.run(add(bytes, "a.txt"))).alternatives).toContainEqual({ encoding: "windows-1252" });
    await editor.run({ type: "edit", options: { encoding: "windows-1252" } });
    await editor.dispose();
    const again = await (await edit(editor.storage)).run(add(bytes, "a.txt"));
    expect([again.preview.rows[0][1], again.alternatives, again.labels.length]).toEqual(["JALAPEÑO", [], 1]);
  });

  test("offers the interface's language first", async () => {
    const editor = await edit(undefined, { language: "fi" });
    expect((await editor.run("häst\nko\ngris")).alternatives[0]).toEqual({ language: "fi" });
  });
});

describe("files", () => {
  const lists = [
    ["dog,perro\ncat,gato", { clueColumn: 2, language: "es" }],
    ["#sheet: A\nlamb\n#sheet: B\nknee", { sheet: "B" }],
    ["Question,Answer\n-5 + 7,two\n=A1; @me,grey / gray\nWhich?,a / bee", {}],
    ["red - hot\nice - cold", { separator: "none" }],
    ["Thing,kite\nThing,pen", {}],
  ];

  test.each(lists)("%j reads back the same from text and from CSV", async (text, options) => {
    const editor = await edit();
    await editor.run({ type: "edit", text, options });
    for (const format of ["text", "csv"]) {
      const other = await edit();
      await other.run(add(`\ufeff${editor.listFile(format)}`));
      expect(await rowsIn(other)).toEqual(await rowsIn(editor));
    }
    expect(editor.listFile("csv")).not.toMatch(/(^|,)"?[-=@]/m);
  });

  test("the whole shelf moves in one file, however often it is loaded, and replaces nothing", async () => {
    const [editor, other] = [await edit(), await edit()];
    for (const [text, options] of lists)
      await editor.run({ type: "newList" }, "first", { type: "edit", text, options, name: text.slice(0, 5) });
    await editor.run({ type: "deleteList" });
    const file = await editor.shelfFile();
    await other.run(add(file), add(file));
    const content = async (shelf) =>
      JSON.parse(await shelf.saveAll()).lists.sort((a, b) => a.list.id.localeCompare(b.list.id));
    expect(await content(createShelf(other.storage))).toEqual(await content(createShelf(editor.storage)));
    await other.run("mine");
    const texts = async () => (await content(createShelf(other.storage))).map(({ list }) => list.text);
    await other.run(add(file), add(file));
    expect((await texts()).sort()).toEqual(["mine", ...lists.map(([text]) => text)].sort());
  });

  test("a saved shelf knows which puzzles were played", async () => {
    const [home, school] = [createMemoryStorage(), createMemoryStorage()];
    const list = createList({ text: "Thing: pen\nThing: kettle" });
    await createShelf(home).save(list);
    async function draw(storage) {
      const session = createSession({ storage, players: ["Ana"], minutes: 0, random: () => 0 });
      await session.send({ type: "chooseList", id: list.id });
      for (const type of ["startGame", "nextRound", "skipRound"]) await session.send({ type });
      const { text } = session.getSnapshot().view.lastPuzzle;
      await session.dispose();
      return text;
    }
    expect(await draw(home)).toBe("PEN");
    await createShelf(school).loadAll(await createShelf(home).saveAll());
    expect(await draw(school)).toBe("KETTLE");
  });

  test.each(["", "%PDF-1.7", "{}", '{"wordPerilShelf":1,"lists":[{'])(
    "%j leaves the shelf as it was, and says why",
    async (text) => {
      const editor = await edit();
      const { labels, preview, list } = await editor.run("kite", add(text));
      expect([labels.length, list.text, preview.diagnostics[0].severity]).toEqual([1, "kite", "error"]);
    },
  );

  test("an erased list leaves no text in the storage", async () => {
    const records = new Map();
    const editor = await edit({
      getItem: (key) => records.get(key) ?? null,
      setItem: (key, value) => void records.set(key, value),
      removeItem: (key) => void records.delete(key),
    });
    await editor.run("zebra", "quagga");
    expect([...records.values()].join()).toMatch(/zebra/);
    const { labels } = await editor.run({ type: "deleteList" }, { type: "eraseDeleted" });
    const stored = [...records.values()];
    expect([labels, /zebra|quagga/.test(stored.join())]).toEqual([[], false]);
  });
});

test("no sequence of pastes, loads, deletions and restores loses a text", async () => {
  const text = fc
    .array(fc.constantFrom("cat,gato", "dog,perro", "Clue,Puzzle", "old mill", "red kite"), {
      minLength: 1,
      maxLength: 4,
    })
    .map((lines) => lines.join("\n"));
  const step = fc.oneof(
    text,
    text.map((each) => add(each)),
    fc.constantFrom(
      { type: "deleteList" },
      { type: "newList" },
      { type: "restoreVersion", index: 0 },
      { type: "copyList", name: "b" },
      "reopen",
    ),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 15 }), async (steps) => {
      let editor = await edit();
      const seen = new Set();
      for (const each of steps) {
        if (each === "reopen") editor = await editor.dispose().then(() => edit(editor.storage));
        else seen.add((await editor.run(each)).list.text);
      }
      const kept = JSON.parse(await editor.shelfFile()).lists.flatMap(({ list, versions }) =>
        [list, ...versions].map(({ text }) => text),
      );
      // Text that was only added to is still there.
      const isIn = (old, now) =>
        [...old].some((_, at) => now.startsWith(old.slice(0, at)) && now.endsWith(old.slice(at))) ||
        now.startsWith(old);
      expect([...seen].filter((old) => old && !kept.some((now) => isIn(old, now)))).toEqual([]);
    }),
    { numRuns: runs(200) },
  );
});

describe("commands run in order", () => {
  const textsOn = async (editor) =>
    JSON.parse(await editor.shelfFile())
      .lists.map(({ list }) => `${list.name}: ${list.text}`)
      .sort();

  test("a paste right after New list goes into the new list", async () => {
    const editor = await edit();
    await editor.run({ type: "edit", name: "week", text: "otter" });
    editor.send({ type: "newList" });
    editor.send({ type: "edit", name: "Semana", text: "araña" });
    expect(editor.getSnapshot().busy).toBe(true);
    expect(await textsOn(editor)).toEqual(["Semana: araña", "week: otter"]);
    expect(editor.getSnapshot().busy).toBe(false);
  });

  test("with nothing before it, an edit shows at once", async () => {
    const editor = await edit();
    editor.send({ type: "edit", text: "otter" });
    expect(editor.getSnapshot()).toMatchObject({ list: { text: "otter" }, busy: false });
  });

  test("files that cannot be had hold up no later command", async () => {
    const editor = await edit();
    await expect(
      editor.send({ type: "addFiles", files: Promise.reject(new Error("gone")) }),
    ).rejects.toThrow();
    await editor.run("otter", { type: "newList" }, "kite");
    expect(await textsOn(editor)).toEqual([": kite", ": otter"]);
  });

  test("the shelf ends the same whether or not each command is waited for", async () => {
    const text = fc.constantFrom("otter\nbadger", "old mill", "cat,gato\ndog,perro");
    const command = fc.oneof(
      text.map((text) => ({ type: "edit", text })),
      text.map((each) => add(each)),
      fc.constantFrom(
        { type: "edit", name: "a" },
        { type: "newList" },
        { type: "copyList", name: "b" },
        { type: "openList", id: "first" },
        { type: "deleteList" },
        { type: "eraseDeleted" },
        { type: "restoreVersion", index: 0 },
      ),
    );
    const open = async () => {
      const storage = createMemoryStorage();
      await createShelf(storage).save(createList({ id: "first", text: "kettle" }));
      return edit(storage);
    };
    await fc.assert(
      fc.asyncProperty(fc.array(command, { maxLength: 10 }), async (commands) => {
        const [patient, hasty] = [await open(), await open()];
        for (const each of commands) await patient.run(each);
        for (const each of commands) hasty.send(each);
        expect(await textsOn(hasty)).toEqual(await textsOn(patient));
      }),
      { numRuns: runs(200) },
    );
  });
});
