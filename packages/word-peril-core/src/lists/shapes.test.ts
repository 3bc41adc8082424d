import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { isUnsure, loadPuzzleset, readList, writeCsv, writePuzzleset } from "../index";

const pairs = (source, options) =>
  readList(source, options)
    .entries.map(({ clue, text }) => `${clue.trim()}>${text.trim()}`)
    .join("|");
const quiz = (kysymys, vaihtoehdot, oikea) => ({ kysymys, vaihtoehdot, oikea });
const dozen = "because friend people school water island castle answer listen window garden orange";

test.each([
  ["🐱: cat\n🐶: dog\n🦁: lion", "🐱>cat|🐶>dog|🦁>lion"],
  [
    '{"brave":{"meaning":"not afraid"},"calm":{"meaning":"not worried"}}',
    "not afraid>brave|not worried>calm",
  ],
  ['{"temas":[{"nombre":"Frutas","palabras":["pera","uva"]}]}', "Frutas>pera|Frutas>uva"],
  [
    '[{"cat":"a pet","clue":"a hint","answer":"a reply"},{"dog":"it barks","answer":"a response"}]',
    "a pet>cat|a hint>clue|a reply>answer|it barks>dog|a response>answer",
  ],
  [
    JSON.stringify([
      quiz("Mikä haukkuu?", ["koira", "kissa"], 0),
      quiz("Mikä naukuu?", ["koira", "kissa"], 1),
    ]),
    "Mikä haukkuu?>koira|Mikä naukuu?>kissa",
  ],
  [
    "1. Which barks?\n2. Which moos?\n3. Which quacks?\nDog\nCow\nDuck",
    "Which barks?>Dog|Which moos?>Cow|Which quacks?>Duck",
  ],
  ["pergunta,a,b,c,d,correta\nQue animal ladra?,gato,cão,pato,boi,B", "Que animal ladra?>cão"],
  ["Italian,Greek,Category\ncane,σκύλος,Nouns\ngatto,γάτα,Nouns", "cane>σκύλος|gatto>γάτα"],
  [
    "Category: Animal\nAnswer: Cat\nQuestion: Which one purrs?\n\nCategory: Bird\nAnswer: Owl\nQuestion: Which one hoots?",
    "Animal>Cat|Bird>Owl",
  ],
  ["because, friend, people, school, water", ">because|>friend|>people|>school|>water"],
  [dozen, dozen.replace(/(\w+) ?/g, "|>$1").slice(1)],
  [
    "Filme: Sete Alfaiates Muito Valentes\nLugar: O Porto da Cidade Velha\nFruta: Ameixa",
    "Filme>Sete Alfaiates Muito Valentes|Lugar>O Porto da Cidade Velha|Fruta>Ameixa",
  ],
])("reads %j", (source, wanted) => expect(pairs(source)).toBe(wanted));

test.each([
  ["monday:\n  - [dog, kutya]\ntuesday:\n  - [cat, macska]", "dog>kutya|cat>macska"],
  [
    "- &base\n  category: pet\n  answer: cat\n- <<: *base\n  answer: dog\n- category: null\n  answer: kite",
    "pet>cat|pet>dog|>kite",
  ],
])("reads the YAML %j", (source, wanted) => expect(pairs(source, { name: "a.yaml" })).toBe(wanted));

test("a column of dates with no header is read, and can be left out", () => {
  const source = "2026-12-30,Thing,kettle\n2026-12-31,Thing,ladle";
  expect(readList(source).entries.map(({ date }) => date)).toEqual(["2026-12-30", "2026-12-31"]);
  expect(readList(source, { dateColumn: 0 }).entries.map(({ date }) => date)).toEqual([undefined, undefined]);
});

test("one Spanish letter in a short list is worth a question", () => {
  const words = [
    "año",
    ...Array.from("bcdfghjklmnprstvz", (letter) => `${letter}ala`),
    "sol",
    "mar",
    "pan",
    "luz",
    "rey",
    "sal",
    "pez",
  ];
  expect(isUnsure(readList(words.join("\n")).diagnostics)).toBe(true);
});

test.each([
  ["pet\nx\ncat\nbird\ny\nowl", { linesPerEntry: 3, clueColumn: 1, puzzleColumn: 3 }, "pet>cat|bird>owl"],
  ["pet\nbird\ncat\nowl", { answersFollow: true }, "pet>cat|bird>owl"],
  ["cat,dog\nowl,hen", { allWords: true }, ">cat|>dog|>owl|>hen"],
  ["cat dog", { allWords: true }, ">cat|>dog"],
  [
    "pet,owl,cat,2\nbird,owl,cat,1",
    { clueColumn: 1, choiceColumns: [2, 3], puzzleColumn: 4 },
    "pet>cat|bird>owl",
  ],
])("%j with %j", (source, options, wanted) => expect(pairs(source, options)).toBe(wanted));

test("a list that was stored with a plan of version 1 keeps its entries", () => {
  const source = '{"temas":[{"nombre":"Frutas","palabras":["pera","uva"]}]}';
  const first = readList(source, { plan: { given: "{}" } });
  expect(pairs(source, { plan: first.plan })).toBe("temas>pera|temas>uva");
});

const zip = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));

test("a document's powers are kept, and its hidden styles, deleted breaks and readings are not", () => {
  const run = (text, properties = "") => `<r><rPr>${properties}</rPr><t>${text}</t></r>`;
  const paragraphs = [
    run("3") + run("2", '<vertAlign val="superscript"/>'),
    run("pear") + run(" key", '<rStyle val="Key"/>'),
    `<pPr><rPr><del/></rPr></pPr>${run("ice ")}`,
    run("cream"),
    `<r><ruby><rt>${run("ねこ")}</rt><rubyBase>${run("猫")}</rubyBase></ruby></r>`,
  ];
  const file = zip({
    "word/document.xml": `<document><body>${paragraphs.map((each) => `<p>${each}</p>`).join("")}</body></document>`,
    "word/styles.xml": '<styles><style styleId="Key"><rPr><vanish/></rPr></style></styles>',
  });
  expect(readList(file).text).toBe("3^2\npear\nice cream\n猫\n");
});

test("a workbook's emoji and number formats read as it shows them", () => {
  const formats = [
    ["DD.MM.YYYY", 32821],
    ["[$-407]d\\.\\ mmmm\\ yyyy;@", 33149],
    ["0.00", 1.005],
    ["0%", 0.145],
    ["General&quot; km&quot;", 12],
  ];
  const link = (id, type, target) => `<Relationship Id="${id}" Type="x/${type}" Target="${target}"/>`;
  const file = zip({
    "xl/workbook.xml": '<workbook><sheets><sheet name="A" id="s"/></sheets></workbook>',
    "xl/_rels/workbook.xml.rels": `<Relationships>${link("s", "worksheet", "a.xml")}${link("t", "styles", "styles.xml")}</Relationships>`,
    "xl/styles.xml": `<styleSheet>${formats.map(([code], at) => `<numFmt numFmtId="${200 + at}" formatCode="${code}"/>`).join("")}<cellXfs>${formats.map((_, at) => `<xf numFmtId="${200 + at}"/>`).join("")}</cellXfs></styleSheet>`,
    "xl/a.xml": `<worksheet><row><c t="inlineStr"><is><t>&#128054;</t></is></c>${formats.map(([, value], at) => `<c s="${at}"><v>${value}</v></c>`).join("")}</row></worksheet>`,
  });
  expect(readList(file).text.split("\n")[1].split("\t")).toEqual([
    "🐶",
    "09.11.1989",
    "3. Oktober 1990",
    "1.01",
    "15%",
    "12 km",
  ]);
});

test("sheets of bare pairs go one way", () => {
  expect(
    pairs(
      "#sheet: A\ndog\tperro\ncat\tgato\n#sheet: B\nshop\ttienda\nstore\ttienda\nbegin\tempezar\nstart\tempezar",
    ),
  ).toContain("cat>gato|shop>tienda");
});

test("a full-width formula is guarded in CSV", () => expect(writeCsv([["＝1+1"]])).toBe("'＝1+1\n"));

test("a .peril file keeps its pictures, and leaves out one that a page would have to fetch", () => {
  const picture = "data:image/png;base64,AAAA";
  const puzzles = [
    { clue: "PET", text: "CAT", picture },
    { clue: "PET", text: "DOG" },
  ];
  expect(loadPuzzleset(writePuzzleset({ title: "A", puzzles }))).toMatchObject({
    puzzleset: { puzzles },
    diagnostics: [],
    detected: { format: "peril" },
  });
  for (const cat of [
    "https://example.com/cat.png",
    "data:image/svg+xml;base64,AAAA",
    picture + "A".repeat(60_000),
  ]) {
    const { puzzleset, diagnostics } = loadPuzzleset({ A: { pet: ["cat"] }, $pictures: { cat } });
    expect([puzzleset.puzzles, diagnostics.map(({ code }) => code)]).toEqual([
      [{ clue: "PET", text: "CAT" }],
      ["bad-picture"],
    ]);
  }
});

test.each(["👩‍🔬", "👨‍👩‍👧", "🏴󠁧󠁢󠁷󠁬󠁳󠁿", "❤️ 👩🏽‍🚒", "A 👩‍🚒 AND A 👨‍⚕️"])("the emoji of the clue %s stay whole", (clue) => {
  expect(loadPuzzleset(`Clue,Puzzle\n ${clue} ,family`).puzzleset.puzzles[0].clue).toBe(clue);
});

test("a puzzle is the same one with and without an emoji's invisible characters", () => {
  expect(loadPuzzleset("I ❤\ufe0f NY\nI ❤ NY").puzzleset.puzzles).toHaveLength(1);
});

test.each([
  ["Song:\n  - We're #1\n  - Help", 2],
  ["- question: Which planet is #3 from the sun?\n  answer: Earth", 1],
  ["Song:\n  - 'We are #1'\n  - Help # by the Beatles\n  #- Yesterday", undefined],
])("YAML that may be cut at a # is unsure: %j", (source, line) => {
  const doubt = readList(source, { name: "a.yaml" }).diagnostics.find(
    ({ code }) => code === "assumed-comment",
  );
  expect(doubt?.line).toBe(line);
});

test.each([
  "1. Capital of France?\na) London\n*b) Paris\nc) Rome\n\n2. A mammal?\n*a) Whale\nb) Shark",
  "# Quiz\n### 1. Capital of France?\n- [ ] London\n- [x] Paris\n\n### 2. A mammal?\n- [X] Whale\n- [ ] Cod",
  "## Capital of France?\n- London\n- **Paris**\n\n## A mammal?\n- Cod\n- Whale ✓",
  "Capital of France?\nLondon\nParis (correct)\nA mammal?\nWhale *\nCod",
  'Question #,Question Text,Answer 1,"Answer 2\n(Optional)",Correct Answer(s) (Only #)\n1,Capital of France?,London,Paris,2\n2,A mammal?,Whale,Cod,1\n3\n4\n5',
  ',Quiz\n,Question - max 120,Answer 1 - max 75,Answer 2 - max 75,Answer 3 - max 75,Correct answer(s) - choose one\n1,Capital of France?,London,Paris,Rome,2\n2,A mammal?,Whale,Cod,Bat,"1,3"',
])("reads the right choices of %j", (source) => {
  expect(pairs(source)).toBe("Capital of France?>Paris|A mammal?>Whale");
});

test.each([
  [
    "choices under questions as headings",
    "## Capital of France?\n- London\n- Paris\n## A mammal?\n- Cod\n- Whale",
  ],
  ["questions among the lines under a heading", "# Quiz\nCapital of France?\nLondon\nParis\nRome\nMadrid"],
  [
    "Anki's cards with no names",
    "#separator:tab\n#html:true\nCapital of France\tParis\nAuthor of Emma\tAusten",
  ],
  ["row numbers under Question", "Question,Answer\n1,Paris\n2,Lima\n3,Rome"],
  [
    "a question in two lines",
    "Q1. Capital of Peru?\nA1. Lima\nQ2. Which is a mammal:\nwhale or cod?\nA2. Whale",
  ],
  [
    "answers of which only some are choices' numbers",
    "Question,Option 1,Option 2,Answer\nA pet?,cat,cod,1\nA fish?,cat,cod,second\nA bird?,hen,cod,first",
  ],
])("doubts %s", (_, source) => expect(isUnsure(readList(source).diagnostics)).toBe(true));

test("with allWords, a line's label is the heading of its words", () => {
  expect(pairs("Week 1: cat, ice cream\nWeek 2: dog, log, fog", { allWords: true })).toBe(
    "Week 1>cat|Week 1>ice cream|Week 2>dog|Week 2>log|Week 2>fog",
  );
});

test("puzzles with one answer keep their own pictures and dates in a .peril file", () => {
  const puzzles = [
    { clue: "RED", text: "CIRCLE", picture: "data:image/png;base64,AAAA" },
    { clue: "BLUE", text: "CIRCLE", picture: "data:image/png;base64,BBBB", date: "2027-01-02" },
    { clue: "ROUND", text: "CIRCLE", date: "2027-01-31" },
    { clue: "RED", text: "SQUARE", picture: "data:image/png;base64,CCCC" },
  ];
  const { puzzleset, diagnostics } = loadPuzzleset(writePuzzleset({ title: "SHAPES", puzzles }));
  expect([puzzleset.puzzles, diagnostics]).toEqual([puzzles, []]);
});

test("a question among a table's named answers is sure, and bold labels are no marked choices", () => {
  expect(readList("Category,Puzzle\nPhrase,How are you?\nThing,pen").diagnostics).toEqual([]);
  const notes =
    "1. Brave\n- **Meaning:** not afraid\n- *a brave dog*\n2. Calm\n- **Meaning:** quiet\n- *a calm sea*";
  expect(pairs(notes)).toContain("Brave");
  expect(readList(notes).plan.sheet["/"].form).not.toBe("ticked");
});

test.each([
  ["A)London B)Paris C)Rome", "B", "(a) Whale, (b) Cod", "a"],
  ["London|Paris", "1", "Whale|Cod", "0"],
  ["London:::Paris", "2", "Whale:::Cod", "1"],
  ["London, Paris", "b", "Whale; Cod, hake", "a"],
])("one column can hold all the choices: %s", (...cells) => {
  const source = `Capital of France?\t${cells[0]}\t${cells[1]}\nA mammal?\t${cells[2]}\t${cells[3]}`;
  const options = { separator: "\t", clueColumn: 1, choiceColumns: [2], puzzleColumn: 3 };
  expect(pairs(source, options)).toBe("Capital of France?>Paris|A mammal?>Whale");
});

test("a quiz with choices and categories offers its questions as the clues", () => {
  const source = "category,question,option_a,option_b,answer\nmaps,Capital of France?,London,Paris,B";
  const [{ alternatives }] = readList(source).diagnostics;
  expect([pairs(source), pairs(source, alternatives[0])]).toEqual(["maps>Paris", "Capital of France?>Paris"]);
});

test("Markdown that starts with a link is not JSON", () => {
  expect(
    pairs("# Words\n\n[🏠 Home](index.md)\n\n## Pets\n|Word|Meaning|\n|--|--|\n|cat|it purrs|"),
  ).toContain("it purrs>cat");
});

test("a choice goes by its column's letter or number, not by its place", () => {
  expect(pairs("Answer,Option C,Option B,Option A,Question\nA,Rome,Lima,Paris,Capital of France?")).toBe(
    "Capital of France?>Paris",
  );
});
