import { describe, expect, test } from "vitest";
import { faultyStorage } from "../../../../tests/storage/faulty.js";
import { drivenClock } from "../../../../tests/support/driven-clock.js";
import { createList, createMemoryStorage, createShelf, readList } from "../index";
import { openEditor } from "./index";

async function edit(storage, options) {
  // A tab has a storage object of its own.
  const editor = await openEditor({ storage: { ...storage }, storageKey: "k", game: "peril", ...options });
  const run = async (...commands) => {
    for (const command of commands)
      await editor.send(typeof command === "string" ? { type: "edit", text: command } : command);
    await editor.saved();
    return editor.getSnapshot();
  };
  return { ...editor, run };
}

test("erasing the deleted lists spares one that another tab has brought back", async () => {
  const storage = createMemoryStorage();
  const first = await edit(storage);
  const gone = (await first.run("mill")).list.id;
  const { id } = (await first.run({ type: "deleteList" }, "kite")).list;
  await first.run({ type: "deleteList" });
  await (await edit(storage)).run({ type: "openList", id }, "otter");
  await first.run({ type: "eraseDeleted" });
  const shelf = createShelf(storage);
  expect([
    await shelf.labels(),
    await shelf.open(id),
    await shelf.versions(id),
    await shelf.open(gone),
  ]).toMatchObject([[{ id, isDeleted: false }], { text: "otter" }, [{ text: "kite" }], undefined]);
});

test.each(["shelf", "list:b", "versions:b"])(
  "a shelf is not saved while its %s cannot be read",
  async (key) => {
    const world = faultyStorage();
    for (const id of "abc") await createShelf(world.sound).save(createList({ id, text: id }));
    const editor = await edit(world.storage, drivenClock());
    world.faultOf = (_, asked) => asked === `word-peril:${key}` && "fail";
    await expect(editor.shelfFile()).rejects.toThrow(/could not be read/);
    expect(editor.getSnapshot().preview.diagnostics[0].id).toBe("unread-shelf");
    world.recover();
    expect(JSON.parse(await editor.shelfFile()).lists).toHaveLength(3);
  },
);

test("a shelf can be saved from a storage that is full", async () => {
  const world = faultyStorage();
  const editor = await edit(world.storage, drivenClock());
  world.failWrites();
  await editor.run("otter");
  expect(JSON.parse(await editor.shelfFile()).lists).toMatchObject([{ list: { text: "otter" } }]);
});

test.each([
  ["within five seconds", (_, clock) => clock.pass(5000)],
  ["by saved()", (editor) => editor.saved()],
])("an edit that failed to save is written %s", async (_, wait) => {
  const [world, clock] = [faultyStorage(), drivenClock()];
  const editor = await edit(world.storage, clock);
  world.failWrites();
  const { list } = await editor.run("otter");
  world.recover();
  await wait(editor, clock);
  expect([
    (await createShelf(world.sound).open(list.id)).text,
    editor.getSnapshot().storageProblem,
    clock.pending(),
  ]).toEqual(["otter", undefined, 0]);
});

describe("a workbook's marks", () => {
  const weeks = (header, ...rows) =>
    rows.map((row, at) => `#sheet: Week ${at + 1}\n${header}${row}\n`).join("");
  const pairs = ["otter\tIt swims\nbadger\tIt digs", "kettle\tIt boils\nladle\tIt serves"];
  const marks = "#sheet: Marks\nPupil\tMark\tComment\nZebedee\t41\tStruggles\nYolanda\t78\tGood\n";
  const grades = "#sheet: Marks\nPupil\tGrade\nZebedee\tPoor\nYolanda\tGood\n";
  const workbooks = [
    weeks("Word\tMeaning\n", ...pairs) + marks,
    marks + weeks("Word\tMeaning\n", ...pairs),
    weeks("Word\tMeaning\n", ...pairs) + grades,
    weeks("Ours\tTheirs\n", ...pairs) + grades,
    weeks("", ...pairs) + marks,
    marks + weeks("", "otter\nbadger", "kettle\nladle"),
  ];

  test.each(workbooks)("stay out of a link until they are chosen: %j", async (workbook) => {
    const editor = await edit(createMemoryStorage());
    const { alternatives } = await editor.run(workbook);
    expect(editor.handout({}).text).toMatch(/otter[^]*ladle/i);
    expect(editor.handout({}).text).not.toMatch(/Zebedee|Good/i);
    await editor.run({ type: "edit", options: alternatives.find(({ sheet }) => sheet?.includes("Marks")) });
    expect(editor.getSnapshot().preview.rows.join()).toMatch(/Zebedee|Struggles/i);
  });

  test("that a stored list has played still play, and are not shared", async () => {
    const [text, storage] = [workbooks[2], createMemoryStorage()];
    const plan = {
      ...readList(text, { sheet: ["Week 1", "Week 2", "Marks"] }).plan,
      given: "{}",
      version: undefined,
    };
    await createShelf(storage).save(createList({ text, options: { plan } }));
    const editor = await edit(storage);
    expect(editor.getSnapshot().preview.rows.join()).toMatch(/Zebedee/i);
    expect(editor.handout({}).text).not.toMatch(/Zebedee/i);
  });
});
