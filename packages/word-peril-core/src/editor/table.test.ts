import fc from "fast-check";
import { expect, test } from "vitest";
import { runs } from "../../../../tests/support/runs.js";
import { createMemoryStorage, createShelf, readList } from "../index";
import { openEditor } from "./index";

const open = (storage = createMemoryStorage(), options = {}) =>
  openEditor({ storage, storageKey: "k", game: "peril", ...options });
const file = (name, text) => ({ name, bytes: new TextEncoder().encode(text) });
const pairs = (editor) => editor.getSnapshot().rows.map(({ clue, text }) => `${clue}>${text}`);
async function run(editor, ...commands) {
  for (const command of commands) await editor.send(command);
  await editor.saved();
}

test("a file is corrected once, and from then on the shelf keeps its rows beside its source", async () => {
  const [storage, text] = [createMemoryStorage(), "dog,perro,Zebedee\nhorse,caballo,Ana"];
  const editor = await open(storage);
  await run(
    editor,
    { type: "addFiles", files: [file("pets.csv", text)] },
    { type: "changeImport", options: { clueColumn: 2, puzzleColumn: 1 } },
  );
  expect(editor.getSnapshot().importing.grid).toMatchObject({
    clueColumn: 2,
    puzzleColumn: 1,
    rows: [
      ["dog", "perro", "Zebedee"],
      ["horse", "caballo", "Ana"],
    ],
  });
  await run(editor, { type: "finishImport" }, { type: "setRow", index: 1, change: { text: "pony" } });
  const list = await createShelf(storage).open(editor.getSnapshot().list.id);
  expect([readList(list.text, list.options).entries.map(({ text }) => text), list.source.text]).toEqual([
    ["dog", "pony"],
    text,
  ]);
  expect(JSON.stringify(editor.handout({}))).not.toContain("Zebedee");
  await run(editor, { type: "addFiles", files: [file("pets.csv", text)] }, { type: "cancelImport" });
  expect([pairs(editor), editor.getSnapshot().labels.length]).toEqual([["perro>dog", "caballo>pony"], 1]);
});

test("cancelling a new file's import goes back to the list that was open", async () => {
  const editor = await open();
  await run(editor, { type: "setRow", index: 0, change: { text: "kettle" } });
  await run(
    editor,
    { type: "addFiles", files: [file("pets.csv", "dog,perro")] },
    { type: "changeImport", options: { clueColumn: 2 } },
    { type: "cancelImport" },
  );
  const { labels, importing } = editor.getSnapshot();
  expect([pairs(editor), labels.filter(({ isDeleted }) => !isDeleted).length, importing]).toEqual([
    [">kettle"],
    1,
    undefined,
  ]);
});

test("a version's size is its number of rows, however it was written", async () => {
  const editor = await open();
  await run(
    editor,
    {
      type: "addFiles",
      files: [file("pets.json", JSON.stringify([{ word: "cat" }, { word: "owl" }], null, 2))],
    },
    { type: "finishImport" },
  );
  await run(editor, { type: "deleteRow", index: 0 }, { type: "restoreVersion", index: 0 });
  await editor.saved();
  expect(editor.getSnapshot().versions.map(({ size }) => size)).toEqual([1, 2]);
});

test("a paste adds to the list and is read anew, and each row says why it cannot play", async () => {
  const editor = await open();
  await run(
    editor,
    { type: "setRow", index: 0, change: { text: "kite" } },
    { type: "startImport", text: "Thing: incomprehensibility\nThing:\nThing: pen" },
    { type: "finishImport" },
  );
  expect(pairs(editor)).toEqual([">kite", "Thing>incomprehensibility", "Thing>", "Thing>pen"]);
  expect(Object.entries(editor.getSnapshot().problems).map(([row, { code }]) => `${row} ${code}`)).toEqual([
    "1 word-too-long",
    "2 empty",
  ]);
  await run(editor, { type: "undo" });
  expect(pairs(editor)).toEqual([">kite"]);
});

test("corrections make no versions, so what an import replaced can be brought back", async () => {
  const editor = await open();
  await run(
    editor,
    { type: "startImport", text: "otter\nbadger" },
    { type: "finishImport" },
    { type: "startImport" },
    { type: "changeImport", options: { linesPerEntry: 2 } },
    { type: "finishImport" },
  );
  await run(
    editor,
    ...Array.from({ length: 25 }, (_, count) => ({
      type: "setRow",
      index: 0,
      change: { text: `${count % 2 ? "pen" : "kite"}${count}` },
    })),
  );
  expect(editor.getSnapshot().versions).toHaveLength(1);
  await run(editor, { type: "restoreVersion", index: 0 });
  expect(pairs(editor)).toEqual([">otter", ">badger"]);
});

test("a broken file among good ones is named, and what came is counted", async () => {
  const editor = await open();
  await run(editor, { type: "addFiles", files: [file("a.pdf", "%PDF-1.4"), file("b.txt", "kite")] });
  expect(editor.getSnapshot().preview.diagnostics.map(({ file, code }) => file ?? code)).toEqual([
    "a.pdf",
    "lists-added",
  ]);
});

test("whatever two tabs type, paste and delete, each one's rows are on the shelf, and only rows that play are shared", async () => {
  const step = fc.record({
    tab: fc.nat(1),
    kind: fc.constantFrom("type", "paste", "long", "delete", "sort", "undo"),
    at: fc.nat(3),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 12 }), async (steps) => {
      const storage = createMemoryStorage();
      const first = await open({ ...storage });
      await run(first, { type: "setRow", index: 0, change: { text: "kite" } });
      const tabs = [await open({ ...storage }), await open({ ...storage })];
      for (const [count, { tab, kind, at }] of steps.entries()) {
        const [word, index] = [`w${"abcdefghijkl"[count]}`, tabs[tab].getSnapshot().rows.length];
        await run(
          tabs[tab],
          ...{
            type: [{ type: "setRow", index, change: { text: word } }],
            long: [{ type: "setRow", index, change: { text: "incomprehensibility" } }],
            paste: [
              { type: "startImport", text: `Clue,Answer,Notes\nThing,${word},private` },
              { type: "finishImport" },
            ],
            delete: [{ type: "deleteRow", index: at }],
            sort: [{ type: "sortRows", by: "text" }],
            undo: [{ type: "undo" }],
          }[kind],
        );
      }
      const shelf = createShelf(storage);
      const kept = await Promise.all(
        (await shelf.labels()).map(async ({ id }) => [await shelf.open(id), await shelf.versions(id)]),
      );
      const texts = kept.flat(2).flatMap(({ text }) => readList(text).entries.map((entry) => entry.text));
      for (const tab of tabs) {
        const { rows, isPlayable } = tab.getSnapshot();
        expect(texts).toEqual(expect.arrayContaining(rows.map(({ text }) => text)));
        if (isPlayable) expect(JSON.stringify(tab.handout({}))).not.toMatch(/private|incomprehensibility/i);
      }
    }),
    { seed: 31, numRuns: runs(60) },
  );
});

test("a page's own list loses its name when its rows are changed", async () => {
  const start = { name: "week1.txt", bytes: new TextEncoder().encode("because\nfriend") };
  const editor = await openEditor({
    storage: createMemoryStorage(),
    storageKey: "page",
    game: "cannon",
    start,
  });
  expect(editor.getSnapshot().list.name).toMatch(/week1/i);
  await editor.send({ type: "deleteRow", index: 0 });
  expect(editor.getSnapshot().list.name).toBe("My list");
});

const typeWord = (editor, text) =>
  run(editor, { type: "setRow", index: editor.getSnapshot().rows.length, change: { text } });

async function twoTabs() {
  const storage = createMemoryStorage();
  const first = await open({ ...storage });
  await run(first, { type: "edit", name: "Pets" });
  await typeWord(first, "cat");
  return [first, await open({ ...storage })];
}

test("a tab that the user comes back to takes up the other tab's edits, and no copy is made", async () => {
  const [first, second] = await twoTabs();
  for (const [tab, word] of [
    [second, "dog"],
    [first, "hen"],
    [second, "owl"],
  ]) {
    await run(tab, { type: "refreshList" });
    await typeWord(tab, word);
  }
  await run(first, { type: "refreshList" });
  expect(pairs(first)).toEqual([">cat", ">dog", ">hen", ">owl"]);
  expect(first.getSnapshot()).toMatchObject({ labels: [{ name: "Pets" }], isEdited: true });
});

test("coming back to a list that nobody changed keeps its undo", async () => {
  const [first] = await twoTabs();
  await run(first, { type: "refreshList" });
  await run(first, { type: "undo" });
  expect(pairs(first)).toEqual([]);
});

test("edits in two tabs at once make copies with names of their own, and the editor says so", async () => {
  const [first, second] = await twoTabs();
  await typeWord(first, "dog");
  await typeWord(second, "hen");
  await typeWord(first, "owl");
  await typeWord(first, "pig");
  const { labels, preview } = first.getSnapshot();
  expect(labels.map(({ name }) => name).sort()).toEqual(["Pets", "Pets (2)", "Pets (3)"]);
  expect(preview.diagnostics).toMatchObject([{ code: "list-forked", values: { name: "Pets (3)" } }]);
});

test("a column is filled in one step, and a row whose answer came before says so", async () => {
  const editor = await open();
  for (const word of ["Paris", "Lima", "paris"]) await typeWord(editor, word);
  await run(editor, { type: "fillColumn", index: 1, column: "clue", cells: ["Peru", "Louvre", "beyond"] });
  expect(pairs(editor)).toEqual([">Paris", "Peru>Lima", "Louvre>paris"]);
  expect(editor.getSnapshot().problems).toEqual({ 2: expect.objectContaining({ code: "same-answer" }) });
  await run(editor, { type: "undo" });
  expect(pairs(editor)).toEqual([">Paris", ">Lima", ">paris"]);
});
