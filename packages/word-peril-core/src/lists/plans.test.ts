import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runs } from "../../../../tests/support/runs.js";
import { readOwnList } from "../cannon";
import { isUnsure, loadPuzzleset, readList } from "../index";
import { loadPuzzlesetOnDemand } from "../peril/puzzleset/load-on-demand";
import { applyAction, createGame, loadWordList, viewGame } from "../wordguess";

const shown = (entries) =>
  entries.map(({ clue, text }) => (clue.trim() ? `${clue.trim()}|${text.trim()}` : text.trim())).join(" · ");
const read = (source, options?) => {
  const { entries, diagnostics } = readList(source, options);
  return [shown(entries), diagnostics.map(({ code }) => code).join(" ")];
};
const quiz = (key) =>
  JSON.stringify([
    { question: "Which purrs?", options: ["dog", "cat"], [key]: 1 },
    { question: "Which hoots?", options: ["cow", "owl", "hen"], [key]: 1 },
  ]);
const escaped = (escape) =>
  JSON.stringify({
    response_code: 0,
    results: [
      {
        type: escape("multiple"),
        category: escape("Wild life"),
        question: escape("Who builds dams?"),
        correct_answer: escape("The béaver"),
        incorrect_answers: [escape("Otter")],
      },
    ],
  });

test.each([
  [
    "Question,Answer\n- 5 + 7,2\n1. FC Köln plays here,Cologne",
    "- 5 + 7|2 · 1. FC Köln plays here|Cologne",
    "",
  ],
  ["- 5 + 7 = 2\n- 3 + 9 = 6", "- 5 + 7|2 · - 3 + 9|6", "assumed-columns"],
  ["- old mill\n- 3 blind mice\n- red kite", "old mill · 3 blind mice · red kite", ""],
  [
    "dog,perro\ncat,gato\ncar,coche\nautomobile,coche",
    "dog|perro · cat|gato · car|coche · automobile|coche",
    "assumed-columns",
  ],
  ["engelska,svenska\nhorse,häst\nboat,båt", "horse|häst · boat|båt", ""],
  ["Angol\tMagyar\nhorse\tló\nboat\thajó", "horse|ló · boat|hajó", ""],
  ["Country,Capital\nFrance,Paris\nPeru,Lima", "France|Paris · Peru|Lima", "assumed-header"],
  ["Ours,Theirs\ncat,gato\ndog,perro", "cat|gato · dog|perro", "assumed-header"],
  [
    "[BIRDS]\nowl:Hunts at night\ncrane:Has a long neck\n[MACHINES]\ncrane:Lifts heavy loads",
    "Hunts at night|owl · Has a long neck|crane · Lifts heavy loads|crane",
    "assumed-columns",
  ],
  [
    "nucleus\tHolds the genes of a cell\nmembrane\tWraps the whole cell",
    "Holds the genes of a cell|nucleus · Wraps the whole cell|membrane",
    "assumed-columns",
  ],
  [
    "ladder\tsteps for climbing\tShe leaned the ladder on the wall.",
    "steps for climbing|ladder",
    "assumed-columns",
  ],
  ["word,hint,definition\nladder,A ladder is tall.,steps for climbing", "steps for climbing|ladder", ""],
  [
    "word,definition\nladder,A ladder has rungs.\nhotel,hotel",
    "A … has rungs.|ladder · hotel|hotel",
    "blanked-answer",
  ],
  [quiz("correctIndex"), "Which purrs?|cat · Which hoots?|owl", "assumed-numbering"],
  [quiz("answer"), "Which purrs?|cat · Which hoots?|owl", "assumed-numbering"],
  [
    '[{"question":"Which purrs?","answers":[{"text":"dog","correct":false},{"text":"cat","correct":true}]}]',
    "Which purrs?|cat",
    "",
  ],
  ['[{"question":"Which purrs?","choices":{"A":"dog","B":"cat"},"answer":"B"}]', "Which purrs?|cat", ""],
  [
    "category,question,answer1,answer2,answer3,correct\nPets,Which purrs?,dog,cat,hen,2",
    "Pets|cat",
    "assumed-numbering",
  ],
  [
    "question,A,B,correct\nWhich purrs?,dog,cat,1\nWhich barks?,dog,cat,0",
    "Which purrs?|cat · Which barks?|dog",
    "",
  ],
  [
    "Which purrs?,dog,cat,B\nWhich barks?,dog,cat,A",
    "Which purrs?|cat · Which barks?|dog",
    "assumed-columns",
  ],
  [
    "Which purrs?\n1. dog\n2. cat\n3. hen\n2\nWhich hoots?\n1. owl\n2. cow\n1",
    "Which purrs?|cat · Which hoots?|owl",
    "assumed-quiz",
  ],
  ["1. Which purrs?\nA) dog\nB) cat\nANSWER: B", "Which purrs?|cat", "assumed-quiz"],
  [
    `[{"titre":"Dents","texte":"J'ai des dents.","reponse":"peigne"},{"titre":"Ailes","texte":"Je vole sans ailes.","reponse":"temps"}]`,
    "J'ai des dents.|peigne · Je vole sans ailes.|temps",
    "assumed-columns",
  ],
  [
    '[{"word":"A unit of language","answer":"A reply","kettle":"Boils water"},{"puzzle":"A problem","barn":"Holds hay"}]',
    "A unit of language|word · A reply|answer · Boils water|kettle · A problem|puzzle · Holds hay|barn",
    "assumed-columns",
  ],
  ["## Week 2\n\n- **barn**\n- **gate**", "Week 2|barn · Week 2|gate", ""],
  [
    'question,answer\n"In "Snow White", how many dwarfs?",seven\nWho purrs?,cat',
    'In "Snow White", how many dwarfs?|seven · Who purrs?|cat',
    "bad-quotes",
  ],
  ["马\tmǎ\tcon ngựa\n猫\tmāo\tcon mèo", "马|mǎ · 猫|māo", "assumed-columns"],
  ["horse;kun;;\nboat;lod;The boat is red.;", "horse|kun · boat|lod", "assumed-columns"],
  ["The sun is a {{c1::star}}", "The sun is a …|star", ""],
  ["{{c1::Paris::city}} is in {{c2::France}}\tnote", "… is in France|Paris · Paris is in …|France", ""],
  ["#columns:Number;Word;Meaning\n1;cat;It purrs\n2;owl;It hoots", "It purrs|cat · It hoots|owl", ""],
  ["<b>cat</b> [sound:a.mp3]\n<b>owl</b>", "cat · owl", ""],
  ['[{"clue":"Pet"},{"clue":"Pet","word":"<b>cat</b>"}]', "Pet|cat", "missing-puzzle"],
  ["Question,Answer\nWhich tag is bold?,<b>", "Which tag is bold?|<b>", ""],
  [escaped(encodeURIComponent), "Wild life|The béaver", "assumed-unused"],
  [escaped((text) => Buffer.from(text).toString("base64")), "Wild life|The béaver", "assumed-unused"],
  [
    "lamb\nknee\n# Tips\nSay each word out loud first.",
    "lamb · knee · Tips|Say each word out loud first.",
    "assumed-notes",
  ],
  [
    "#sheet: Words\nlamb\nknee\n#sheet: Read me\nPractise daily",
    "Words|lamb · Words|knee · Read me|Practise daily",
    "assumed-notes",
  ],
  [
    "#sheet: Sheet1\nWaste not; want not\nReady? Go\nred, white, blue",
    "Waste not; want not · Ready? Go · red, white, blue",
    "",
  ],
  ["#sheet: Sheet1\ncat - gato\ndog - perro", "cat - gato · dog - perro", "assumed-cells"],
  ["because\nfriend\nenough\n7 x 8 = 56", "because · friend · enough · 7 x 8|56", "assumed-questions"],
])("%j", (source, ...expected) => expect(read(source)).toEqual(expected));

test.each([
  ["dog,perro\ncat,gato", "perro|dog · gato|cat"],
  ["Ours,Theirs\nCat,gato\nDog,perro", "Cat|gato · Dog|perro"],
  [quiz("answer"), "Which purrs?|dog · Which hoots?|cow"],
  ["#sheet: Words\nlamb\n#sheet: Read me\nPractise daily", "Words|lamb"],
  ["#sheet: Sheet1\ncat - gato\ndog - perro", "cat|gato · dog|perro"],
  ["Ready? Go\nWho? Me", "Ready? Go · Who? Me"],
])("one of the alternatives for %j gives %s", (source, expected) => {
  const [doubt] = readList(source).diagnostics;
  expect(doubt.alternatives.map((options) => read(source, options)[0])).toContain(expected);
});

test("an unsure reading says so once, first, with its first entry, and not again under its plan", () => {
  const source = "Week 3\n\ndog,perro\ndog,perro\ncat,gato\ncow,vaca\npig,cerdo\nowl,buho";
  const { diagnostics, plan } = readList(source);
  for (const load of [loadPuzzleset, loadWordList, readOwnList]) {
    expect(load(source).diagnostics.filter((each) => isUnsure([each]))).toEqual([diagnostics[0]]);
    expect([isUnsure(load(source).diagnostics), isUnsure(load(source, { plan }).diagnostics)]).toEqual([
      true,
      false,
    ]);
  }
  expect(diagnostics[0].message).toMatch(
    /^The first entry was read as the clue "dog" and the answer "perro"\. "Week 3" was read as the title/,
  );
});

test("a plan gives way to another option, a new header, or a plan that is none", () => {
  const { plan } = readList("dog,perro\ncat,gato");
  expect(read("dog,perro", { plan, clueColumn: 2 })[0]).toBe("perro|dog");
  expect(read("Answer,Clue\ndog,perro", { plan })[0]).toBe("perro|dog");
  expect(read("dog,perro", { plan: { ...plan, table: 7 } })).toEqual(["dog|perro", "assumed-columns"]);
});

test("under a kept plan, new rows change no other entry", () => {
  const word = fc.constantFrom(
    "cat",
    "Dog",
    "thing",
    "Place",
    "old mill",
    "Who purrs?",
    "a small animal that lives in a hole",
    "7",
    "B",
    "häst",
    "niño",
    "1066",
    "yes",
  );
  const forms = fc.constantFrom(
    ...[",", ";", "\t", " - ", ": ", "\n"].map(
      (mark) =>
        ([a, b]) =>
          a + mark + b,
    ),
    ([a]) => a,
    ([a, b]) => `- ${a} = ${b}`,
    (cells) => cells.join(","),
    ([a, b]) => `Q: ${a}\nA: ${b}`,
  );
  const rows = fc.array(fc.tuple(word, word, word), { minLength: 2, maxLength: 8 });
  let turned = 0;
  fc.assert(
    fc.property(forms, rows, rows, (write, old, added) => {
      const [text, longer] = [old, [...old, ...added]].map((some) => some.map(write).join("\n"));
      const before = readList(text);
      fc.pre(before.entries.length > 0);
      const oldPart = ({ entries, detected }) => [
        detected.language,
        entries.filter(({ line }) => line <= before.entries.at(-1).line),
      ];
      // A line that was waiting for its other half may find it.
      fc.pre(
        !before.diagnostics.some(({ code }) => code.startsWith("missing-")) ||
          before.detected.separator !== "\n",
      );
      expect(oldPart(readList(longer, { plan: JSON.parse(JSON.stringify(before.plan)) }))).toEqual(
        oldPart(before),
      );
      turned += Number(JSON.stringify(oldPart(readList(longer))) !== JSON.stringify(oldPart(before)));
    }),
    { numRuns: runs(1500) },
  );
  expect(turned).toBeGreaterThan(runs(100));
});

describe("YAML", () => {
  const name = "week.yaml";
  test("is read as JSON is, with its values as they were typed", async () => {
    const source = 'monday:\n  - word: ladder\n    wrong: ["lader"]\n  - word: kettle\n1990: [no, "007"]';
    expect(read(source, { name })).toEqual([
      "monday|ladder · monday|kettle · 1990|no · 1990|007",
      "assumed-notes",
    ]);
    expect(read(readList(source, { name }).text)).toEqual(read(source, { name }));
    expect(await loadPuzzlesetOnDemand(Buffer.from(source), { name })).toEqual(
      loadPuzzleset(Buffer.from(source), { name }),
    );
  });

  test("that is broken or endless is refused by its cause", () => {
    const laughs = [..."abcdefghijkl"]
      .map((key, index, all) => `${key}: &${key} [${Array(9).fill(index ? `*${all[index - 1]}` : "ha")}]`)
      .join("\n");
    expect(readList("a: [b\nc: d", { name }).diagnostics[0]).toMatchObject({ code: "bad-yaml", line: 2 });
    expect([laughs, "&a [*a]"].map((text) => read(text, { name })[1])).toEqual(["too-large", "too-deep"]);
  });
});

describe("letters that the alphabet lacks", () => {
  const offered = (source) =>
    readList(source).diagnostics.flatMap(({ alternatives }) => alternatives.map(({ language }) => language));
  test.each([
    ["häst\nbåt\nfönster", "sv"],
    ["blåbær\nsøster\nræv", "da"],
    ["kůň\nřeka\nměsto", "cs"],
    ["tűz\nerdő\nkönyv", "hu"],
    ["țară\nșarpe\nmasă", "ro"],
    ["đak\nkuća\nčaj", "hr"],
    ["päť\nľad\nkôň", "sk"],
  ])("%j is in %s", (source, language) =>
    expect([readList(source).detected.language, offered(source)]).toEqual([language, []]),
  );

  test("a few make the reading unsure, and French is not taken for Hungarian", () => {
    expect(offered("araña\nratón\nperro\ngato\nvaca\noso\npato\nlobo\nmono\ntoro\nrana\npez")).toEqual([
      "es",
    ]);
    expect([readList("café\nété\nthé\nfée").detected.language, offered("café\nété\nthé\nfée")]).toEqual([
      "en",
      [],
    ]);
  });

  test("Wordguess shows an accent that it folds", () => {
    const game = createGame({ words: loadWordList("ratón\nraton\ngato", { language: "es" }).words, seed: 1 });
    expect(viewGame(applyAction(game, { type: "guess", word: "raton" }))).toMatchObject({
      result: { answer: "ratón" },
      guesses: [{ written: "ratón" }],
    });
  });
});

test.each([
  ["Ladder\nKettle\nAnchor\nBasket\npencil", ["ladder", "kettle", "anchor", "basket", "pencil"]],
  ["der Löffel\ndie Tür\nlaufen", ["löffel", "tür", "laufen"]],
  ["la cuillère\nl'arbre", ["cuillere", "arbre"]],
])("Wordguess plays the words of %j", (source, answers) =>
  expect(loadWordList(source).words.answers).toEqual(answers),
);

test("Word Cannon counts what it leaves out of a dictionary", () => {
  const words = Array.from(
    { length: 4997 },
    (_, index) => `qq${String(index).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])}`,
  );
  const { items, diagnostics } = readOwnList([...words, "Paris", "old mill", "it's"].join("\n"));
  expect([items.length, diagnostics.map(({ values }) => values.count)]).toEqual([4997, [3]]);
});

test("a file with too many sheets is refused", () => {
  expect([200, 201].map((count) => read("#sheet: a\nkite\n".repeat(count))[1])).toEqual([
    "",
    "too-many-sheets",
  ]);
});
