import { expect, test } from "vitest";
import { openEditor } from "../editor/index";
import { createMemoryStorage, createShelf, isUnsure, readList } from "../index";

function read(data, options) {
  const { entries, diagnostics } = readList(JSON.stringify(data), options);
  return [
    entries.map(({ clue, text }) => `${clue}>${text}`).join(" "),
    isUnsure(diagnostics) ? "unsure" : "sure",
  ];
}

const [cat, owl] = [
  { clue: "It purrs", word: "cat" },
  { clue: "It hoots", word: "owl" },
];
const both = "It purrs>cat It hoots>owl";
const asked = (make) => [make("Who purrs?", "cat", 0), make("Who hoots?", "owl", 1)];
const answered = "Who purrs?>cat Who hoots?>owl";

// prettier-ignore
test.each([
  ["records", [cat, owl], both, "sure"],
  ["records that count themselves", [{ id: 1, ...cat }, { id: 2, ...owl }], both, "sure"],
  ["a field that only a later record has", [cat, { ...owl, rhyme: "towel" }], both, "unsure"],
  ["records with different names for the same thing", [cat, { hint: "It hoots", answer: "owl" }, { ...cat, word: "lion" }], `${both} It purrs>lion`, "sure"],
  ["records deep among other values", { app: { title: "Pets", level: { cards: [cat, owl] } } }, both, "sure"],
  ["records under ids", { quiz: { q1: cat, q2: owl } }, both, "sure"],
  ["words that are keys", { words: { cat: { meaning: "It purrs" }, owl: { meaning: "It hoots" } } }, both, "sure"],
  ["groups of records", [{ id: 1, name: "Pets", cards: [{ word: "cat" }] }, { id: 2, name: "Birds", cards: [{ word: "owl" }] }], "Pets>cat Birds>owl", "sure"],
  ["groups with unknown keys", [{ nimi: "Pets", sanat: ["cat", "dog"] }, { nimi: "Birds", sanat: ["owl", "hen"] }], "Pets>cat Pets>dog Birds>owl Birds>hen", "unsure"],
  ["a list of clues", [{ word: "cat", clues: ["It purrs", "It naps"] }, { word: "owl", clues: ["It hoots"] }], both, "unsure"],
  ["a question that is an object", asked((text, answer) => ({ question: { text }, answer })), answered, "sure"],
  ["choices beside the right one", asked((question, good) => ({ question, answers: ["owl", "cat"], good })), answered, "unsure"],
  ["choices with ids", asked((question, _, at) => ({ question, options: [{ id: 7, text: "cat" }, { id: 8, text: "owl" }], correct: 7 + at })), answered, "sure"],
  ["accepted answers", asked((question, answer) => ({ question, answers: [answer, "a beast"] })), answered, "sure"],
  ["wrong answers beside a sum", [{ question: "1 + 1?", answer: "2", wrong: ["3", "4"] }, { question: "0 + 1?", answer: "1", wrong: ["50", "60"] }], "1 + 1?>2 0 + 1?>1", "unsure"],
  ["cards with the question on the front", asked((front, back) => ({ front, back })), answered, "sure"],
  ["ids and sound files", [{ id: "v1", audio: "a.mp3", de: "Katze", en: "cat" }, { id: "v2", audio: "b.mp3", de: "Eule", en: "owl" }], "Katze>cat Eule>owl", "unsure"],
  ["a short glossary beside a longer one", { pets: { cat: "gato", dog: "perro", hen: "gallina" }, home: { book: "libro" } }, "cat>gato dog>perro hen>gallina book>libro", "unsure"],
  ["a title and a version beside lists", { title: "Pets", small: ["cat"], large: ["dog"], version: "2" }, "small>cat large>dog", "sure"],
  ["a description among clues", { Pets: { description: "For Year 2", small: ["cat"] } }, "description>For Year 2 small>cat", "unsure"],
  ["a long list beside a number", [1, 2].map((level) => ({ level, sanat: [..."abcdefghi"] })), [1, 2].flatMap(() => [..."abcdefghi"].map((word) => `>${word}`)).join(" "), "sure"],
  ["an empty list in every record", [{ de: "Katze", en: "cat", tags: [] }, { de: "Eule", en: "owl", tags: [] }], "Katze>cat Eule>owl", "unsure"],
  ["lists side by side", { words: ["cat", "owl"], hints: ["It purrs", "It hoots"] }, both, "sure"],
  ["short glossaries in groups", { Pets: { cat: "It purrs at home", dog: "It barks at night" }, Birds: { owl: "It hoots at night", hen: "It lays our eggs" } }, "It purrs at home>cat It barks at night>dog It hoots at night>owl It lays our eggs>hen", "unsure"],
  ["choices that carry their letters", asked((question, _, at) => ({ question, choices: ["A) cat", "B) owl"], answer: "AB"[at] })), answered, "sure"],
  ["a word that is also its key", [{ word: "word" }, { word: "cat" }], ">word >cat", "sure"],
])("%s", (_, data, ...expected) => expect(read(data)).toEqual(expected));

test("choices that a person has named are used, though most rows have none", () => {
  const data = [
    { texto: "Who purrs?", opciones: ["owl", "cat"], correcta: 1 },
    ...["Cats purr", "Owls hoot"].map((texto) => ({ texto, correcta: true })),
  ];
  expect(read(data, { clueColumn: 1, puzzleColumn: 2, choiceColumns: [3, 4], countFrom: 0 })[0]).toBe(
    "Who purrs?>cat Cats purr>true Owls hoot>true",
  );
});

test("a file's other lists are sheets, which are left out until they are chosen", () => {
  const data = { praise: ["Well done", "Good", "Great"], words: [cat, owl] };
  expect(read(data)).toEqual([both, "unsure"]);
  expect(readList(JSON.stringify(data)).detected.sheets).toEqual(["praise", "words"]);
  expect(read(data, { sheet: "words" })).toEqual([both, "sure"]);
  expect(read(data, { sheet: "praise" })[0]).toBe("praise>Well done praise>Good praise>Great");
});

test("the import step shows nested values and the group as columns, and any can be chosen", async () => {
  const text = JSON.stringify({
    Pets: [{ word: "cat", in: { de: "Katze" } }],
    Birds: [{ word: "owl", in: { de: "Eule" } }],
  });
  const editor = await openEditor({ game: "peril", storage: createMemoryStorage(), storageKey: "default" });
  await editor.send({ type: "startImport", text });
  expect(editor.getSnapshot().importing.grid).toMatchObject({
    names: ["word", "in de", ""],
    rows: [
      ["cat", "Katze", "Pets"],
      ["owl", "Eule", "Birds"],
    ],
    clueColumn: 3,
    puzzleColumn: 1,
  });
  await editor.send({ type: "changeImport", options: { clueColumn: 1, puzzleColumn: 2 } });
  await editor.send({ type: "finishImport" });
  expect(editor.getSnapshot().rows).toEqual([
    { clue: "cat", text: "Katze" },
    { clue: "owl", text: "Eule" },
  ]);
  await editor.dispose();
});

// The entries are those that the release with version 1 of a list's format gave.
test.each([
  [JSON.stringify({ praise: ["Good"], words: [cat] }), "praise>Good It purrs>cat"],
  [
    '{"brave":{"meaning":"not afraid"},"calm":{"meaning":"not worried"}}',
    "meaning>not afraid meaning>not worried",
  ],
  ["Who purrs?\nWho hoots?\ncat\nowl", ">Who purrs? >Who hoots? >cat >owl"],
  [
    "#sheet: Words\nclue\tword\nIt purrs\tcat\n#sheet: Sums\n1 + 1\t2\n2 + 2\t4",
    "It purrs>cat 1 + 1>2 2 + 2>4",
  ],
])("a list that was stored with no plan keeps its entries: %j", async (text, expected) => {
  const list = { id: "old", name: "", text, options: {}, record: "old" };
  const [storage, loaded] = [createMemoryStorage(), createShelf(createMemoryStorage())];
  await storage.setItem(
    "word-peril:list:old",
    JSON.stringify({ version: 1, newest: { list, stamp: "a-1" }, displaced: [] }),
  );
  await storage.setItem(
    "word-peril:versions:old",
    JSON.stringify({ version: 1, versions: [{ text, options: {}, time: 1 }] }),
  );
  await loaded.loadAll(
    JSON.stringify({ wordPerilShelf: 1, lists: [{ list, isDeleted: false, versions: [] }] }),
  );
  const shelf = createShelf(storage);
  for (const { text, options } of [
    await shelf.open("old"),
    ...(await shelf.versions("old")),
    await loaded.open("old"),
  ])
    expect(
      readList(text, options)
        .entries.map(({ clue, text }) => `${clue}>${text}`)
        .join(" "),
    ).toBe(expected);
});
