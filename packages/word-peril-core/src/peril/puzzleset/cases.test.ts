import { describe, expect, test } from "vitest";
import { readOwnList } from "../../cannon";
import { applyAction, createGame, loadPuzzleset, readList, viewGame, writePuzzleset } from "../../index";
import { loadWordList } from "../../wordguess";

const peril = (source, options?) =>
  loadPuzzleset(source, options)
    .puzzleset?.puzzles.map(({ clue, text }) => `${clue === "PHRASE" ? "" : `${clue}|`}${text}`)
    .join(" · ");
const cannon = (source) =>
  readOwnList(source)
    .items.map(({ shown, answers }) => (shown === answers[0] ? shown : `${shown} → ${answers.join("/")}`))
    .join(" · ");
const wordguess = (source) => loadWordList(source).words.answers.join(" ");
const notes = (source) => loadPuzzleset(source).diagnostics.map(({ line, code }) => `${line} ${code}`);

const long = (what) => `${what} in the kitchen with which bread and cakes are made ready for the table`;
const plain = (source, words) => [
  source,
  words.join(" · ").toUpperCase(),
  words.join(" · "),
  words.filter((word) => /^[a-z]+$/.test(word)).join(" "),
];

test.each([
  [
    "Tools\n•\thand saw\n•\toil can\n\nBirds\n1.\tbarn owl\n2.\tsea gull",
    "TOOLS|HAND SAW · TOOLS|OIL CAN · BIRDS|BARN OWL · BIRDS|SEA GULL",
    "hand saw · oil can · barn owl · sea gull",
    "",
  ],
  plain("\uf0b7\tlamb\no\tknee\na)\tcomb\n(4) wrap\n5.sign\n- [ ] gnat", [
    "lamb",
    "knee",
    "comb",
    "wrap",
    "sign",
    "gnat",
  ]),
  plain("1 lamb\n2 knee\n3 comb", ["lamb", "knee", "comb"]),
  [
    "window - okno\nbridge – most\ngarden - zahrada",
    "WINDOW|OKNO · BRIDGE|MOST · GARDEN|ZAHRADA",
    "window → okno · bridge → most · garden → zahrada",
    "okno most zahrada",
  ],
  [
    "Delta---where a river fans out\nCape---land in the sea\nBay---sea in the land",
    "WHERE A RIVER FANS OUT|DELTA · LAND IN THE SEA|CAPE · SEA IN THE LAND|BAY",
    "Delta · Cape · Bay",
    "delta cape bay",
  ],
  [
    "Which bird hoots?#owl#\nWho purrs?#cat#\nWho barks?#dog#",
    "WHICH BIRD HOOTS?|OWL · WHO PURRS?|CAT · WHO BARKS?|DOG",
    "Which bird hoots? → owl · Who purrs? → cat · Who barks? → dog",
    "owl cat dog",
  ],
  [
    `oven|${long("a box")}\nbowl|${long("a dish")}`,
    `${long("a box")}|oven · ${long("a dish")}|bowl`.toUpperCase(),
    "oven · bowl",
    "oven bowl",
  ],
  [
    "[TOOLS]\nsaw:Cuts a plank\nfile:Smooths an edge",
    "CUTS A PLANK|SAW · SMOOTHS AN EDGE|FILE",
    "saw · file",
    "saw file",
  ],
  [
    "kettle\n: It boils water.\n\nladder\n: It has rungs.",
    "IT BOILS WATER.|KETTLE · IT HAS RUNGS.|LADDER",
    "kettle · ladder",
    "kettle ladder",
  ],
  [
    "# Week 2\n\n| Item | Use |\n|---|:--:|\n| **cat** | gato |\n| dog | perro |",
    "CAT|GATO · DOG|PERRO",
    "cat → gato · dog → perro",
    "gato perro",
  ],
  ...["Front,Back", "Terms,Definitions", "Key term,Meaning", "Término,Definición"].map((header) => [
    `${header}\nsaw,It cuts\nfile,It smooths`,
    "IT CUTS|SAW · IT SMOOTHS|FILE",
    "saw · file",
    "saw file",
  ]),
  ["Front,Back\nWho purrs?,cat", "WHO PURRS?|CAT", "Who purrs? → cat", "cat"],
  ["English;Spanish\ncat;gato", "CAT|GATO", "cat → gato", "gato"],
  [
    "Theme\tThe central idea of a story\nPlot\tWhat happens in it",
    "THE CENTRAL IDEA OF A STORY|THEME · WHAT HAPPENS IN IT|PLOT",
    "Theme · Plot",
    "theme plot",
  ],
  plain("book\npen\npencil\nfood\nwater\ndesk", ["book", "pen", "pencil", "food", "water", "desk"]),
  [
    "thing: pink eraser\nthing: oil can\nplace:\nplace: old mill",
    "THING|PINK ERASER · THING|OIL CAN · PLACE|OLD MILL",
    "pink eraser · oil can · old mill",
    "",
  ],
  [
    "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\nq7Lm2\tBasic\tkettle\tIt <b>boils</b> water",
    "IT BOILS WATER|KETTLE",
    "kettle",
    "kettle",
  ],
  [
    '{"results":[{"category":"Nature","difficulty":"easy","question":"Which animal builds dams?","correct_answer":"Beaver","incorrect_answers":["Otter"]}]}',
    "NATURE|BEAVER",
    "Which animal builds dams? → Beaver",
    "beaver",
  ],
  [
    "Food,Salt &amp; vinegar\nFood,&quot;Jo&#039;s&quot;",
    'FOOD|SALT & VINEGAR · FOOD|"JO\'S"',
    'Salt & vinegar · "Jo\'s"',
    "",
  ],
  plain("Salt &amp; vinegar\nFish &amp; chips", ["Salt & vinegar", "Fish & chips"]),
  ['{"T":{"food":["Salt &amp; vinegar"]}}', "FOOD|SALT & VINEGAR", "Salt & vinegar", ""],
  [
    '[{"anchor":"Holds a ship still","answer":"What a question wants","clue":"A help for a detective","kettle":"Boils water"}]',
    "HOLDS A SHIP STILL|ANCHOR · WHAT A QUESTION WANTS|ANSWER · A HELP FOR A DETECTIVE|CLUE · BOILS WATER|KETTLE",
    "anchor · answer · clue · kettle",
    "anchor answer clue kettle",
  ],
  [
    'const words = [{ word: "kettle", hint: "Boils water" }];',
    "BOILS WATER|KETTLE",
    "Boils water → kettle",
    "kettle",
  ],
  [
    "Which is bigger, 7 or 9? 9\nTrue or false: a bat is a bird? false\nIs 1 + 1 = 2? yes",
    "TRUE OR FALSE: A BAT IS A BIRD?|FALSE · IS 1 + 1 = 2?|YES",
    "Which is bigger, 7 or 9? → 9 · True or false: a bat is a bird? → false · Is 1 + 1 = 2? → yes",
    "false yes",
  ],
  ...[
    "Which city? Paris.",
    "Which city? - Paris",
    "Q: Which city?\nA: Paris",
    "Which city?\nAnswer: Paris",
    "Which city?,Paris.",
  ].map((text) => [text, "WHICH CITY?|PARIS", "Which city? → Paris", "paris"]),
  [
    "Which colour? grey/gray\nWhich band? AC/DC",
    "WHICH COLOUR?|GREY · WHICH BAND?|AC/DC",
    "Which colour? → grey/gray · Which band? → AC/DC",
    "grey",
  ],
  plain("Slow feet, dry socks\nWarm soup helps\nMore rain, more frogs", [
    "Slow feet, dry socks",
    "Warm soup helps",
    "More rain, more frogs",
  ]),
  ["# Spelling\n## Week 1\nlamb\ngnome", "WEEK 1|LAMB · WEEK 1|GNOME", "lamb · gnome", "lamb gnome"],
  ...[
    "2026-01-05,lamb\n2026-01-12,gnome",
    "lamb\t5 Jan 2026\ngnome\tMon 12 January",
    "Date,Word\n1/5/26,lamb\n1/12/26,gnome",
  ].map((text) => plain(text, ["lamb", "gnome"])),
  [
    "because\n7 x 8 = 56\nWhich colour is an elephant? grey / gray\nowl: a bird of the night",
    "BECAUSE · WHICH COLOUR IS AN ELEPHANT?|GREY · A BIRD OF THE NIGHT|OWL",
    "because · 7 x 8 → 56 · Which colour is an elephant? → grey/gray · owl",
    "because grey owl",
  ],
  [
    "Animals,Fruit\ncat,fig\ndog,plum",
    "ANIMALS|CAT · FRUIT|FIG · ANIMALS|DOG · FRUIT|PLUM",
    "cat · fig · dog · plum",
    "cat fig dog plum",
  ],
  [
    "cat,gato;dog,perro;cow,vaca",
    "CAT|GATO · DOG|PERRO · COW|VACA",
    "cat → gato · dog → perro · cow → vaca",
    "gato perro vaca",
  ],
  [
    "# Films\nStar Wars: A New Hope\nAlien: Covenant",
    "FILMS|STAR WARS: A NEW HOPE · FILMS|ALIEN: COVENANT",
    "Star Wars: A New Hope · Alien: Covenant",
    "",
  ],
  [
    "Pets\ncat - gato\ndog - perro\n\nFarm\ncow - vaca\npig - cerdo",
    "CAT|GATO · DOG|PERRO · COW|VACA · PIG|CERDO",
    "cat → gato · dog → perro · cow → vaca · pig → cerdo",
    "gato perro vaca cerdo",
  ],
  ...[
    "1. lamb    3. comb\n2. knee    4. wrap",
    "1.\tlamb\t2.\tknee\n3.\tcomb\t4.\twrap",
    "1) lamb 2) knee 3) comb 4) wrap",
    "I. lamb\nII. knee\nIII. comb\nIV. wrap",
    "A. lamb\nB. knee\nC. comb\nD. wrap",
    "1º lamb\n2º knee\n3.º comb\n4ª wrap",
    "Spelling List Week 3\nlamb\nknee\ncomb\nwrap",
    "lamb\n#N/A\nknee\ncomb\n#REF!\nwrap",
  ].map((source) => plain(source, ["lamb", "knee", "comb", "wrap"])),
  plain("I. M. Pei\nA. A. Milne\nB. B. King", ["I. M. Pei", "A. A. Milne", "B. B. King"]),
  [
    "I. Pets\n1. cat\n2. dog\nII. Farm\n1. cow\n2. pig",
    "PETS|CAT · PETS|DOG · FARM|COW · FARM|PIG",
    "cat · dog · cow · pig",
    "cat dog cow pig",
  ],
  [
    "cat – gato\ndog - perro\ncow– vaca\npig –cerdo",
    "CAT|GATO · DOG|PERRO · COW|VACA · PIG|CERDO",
    "cat → gato · dog → perro · cow → vaca · pig → cerdo",
    "gato perro vaca cerdo",
  ],
  ...[
    "Category,Puzzle,,Category,Puzzle\nPet,cat,,Farm,cow\nPet,dog",
    "Category 1,Word 1,Category 2,Word 2\nPet,cat,Farm,cow\nPet,dog,,",
    "Category,Puzzle 1,Puzzle 2\nPet,cat,dog\nFarm,,cow",
  ].map((source) => [source, "PET|CAT · PET|DOG · FARM|COW", "cat · dog · cow", "cat dog cow"]),
  ...[
    "Question,A,B,Answer\nWho purrs?,cat,dog,A\nWho hoots?,cow,owl,b",
    "Question,Option 1,Option 2,Correct answer\nWho purrs?,cat,dog,1\nWho hoots?,cow,owl,2",
  ].map((source) => [
    source,
    "WHO PURRS?|CAT · WHO HOOTS?|OWL",
    "Who purrs? → cat · Who hoots? → owl",
    "cat owl",
  ]),
  [
    "Do cats purr?\tyes\nDo owls bark?\tno\nDo cows moo?\tyes",
    "DO CATS PURR?|YES · DO OWLS BARK?|NO · DO COWS MOO?|YES",
    "Do cats purr? → yes · Do owls bark? → no · Do cows moo? → yes",
    "yes no",
  ],
  [
    "Ice is cold = true\nCows can fly = false",
    "ICE IS COLD|TRUE · COWS CAN FLY|FALSE",
    "Ice is cold → true · Cows can fly → false",
    "true false",
  ],
  [
    "1 = one\n2 = two\n3 = three",
    "1|ONE · 2|TWO · 3|THREE",
    "1 → one · 2 → two · 3 → three",
    "one two three",
  ],
  ...["\t", ",", " - ", ": "].map((mark) => [
    `10${mark}diez\n20${mark}veinte\n30${mark}treinta`,
    "10|DIEZ · 20|VEINTE · 30|TREINTA",
    "10 → diez · 20 → veinte · 30 → treinta",
    "diez veinte treinta",
  ]),
  ["1914\tMarne\n1916\tVerdun", "1914|MARNE · 1916|VERDUN", "1914 → Marne · 1916 → Verdun", "marne verdun"],
  ["1/2\thalf\n1/3\tthird", "1/2|HALF · 1/3|THIRD", "1/2 → half · 1/3 → third", "half third"],
  ...[
    "3\tcomb\n1\tknee\n2\tlamb",
    "21,comb\n22,knee\n25,lamb",
    "1001,comb\n1002,knee\n1003,lamb",
    "1.1\tcomb\n1.2\tknee\n2.1\tlamb",
    "100,comb\n100,knee\n500,lamb",
    "2026-01-05,comb\n2026-01-12,knee\n2026-01-19,lamb",
    "ID,Word\n70,comb\n415,knee\n9,lamb",
  ].map((source) => plain(source, ["comb", "knee", "lamb"])),
])("%j reads alike in all three games", (source, ...expected) => {
  for (const saved of [source, Buffer.from(`\ufeff${source.replaceAll("\n", "\r\n")}\r\n`)])
    expect([peril(saved), cannon(saved), wordguess(saved)]).toEqual(expected);
});

test("an answer that is itself among the choices is not taken for a choice's number", () => {
  expect(cannon("Question,Option 1,Option 2,Answer\n1 + 1,2,3,2\n3 - 2,2,1,1")).toBe("1 + 1 → 2 · 3 - 2 → 1");
});

test("one of two tables side by side can be chosen, and keeps its own clues", () => {
  expect(peril("Clue,Puzzle,Clue,Puzzle\nPet,cat,Farm,cow", { puzzleColumn: 4 })).toBe("FARM|COW");
});

test("what is assumed or left out is said, with its line", () => {
  expect(notes("Clue,Puzzle,Puzzle\nPet,cat,dog\nFarm")).toEqual(["2 assumed-words", "3 missing-puzzle"]);
  expect(notes("Clue,Puzzle\nPet,cat\nPet,#N/A")).toEqual(["3 cell-error", "3 missing-puzzle"]);
  expect(notes("Hund = der\nKatze = die\nTisch = der\nLampe = die")).toEqual(["1 assumed-columns"]);
  expect(notes("Week 3\nlamb\nknee\ncomb")).toEqual(["1 assumed-header"]);
  expect(notes("1. lamb  3. comb\n2. knee  4. lamb")).toEqual(["2 duplicate"]);
  expect(notes("1066 - Battle of Hastings\n1969 - Moon landing")).toEqual(["1 assumed-columns"]);
  for (const years of [
    ["１０６６", "１４９２"],
    ["1.066", "1.492"],
    ["1066", "n/a", "1492"],
  ])
    expect(notes(years.map((year, row) => `${year};${["comb", "knee", "lamb"][row]}`).join("\n"))).toEqual([
      "1 assumed-columns",
    ]);
  expect(notes("window - okno\nbridge - most")).toEqual(["1 assumed-columns"]);
  expect(notes("thing: pink eraser\nthing: oil can\nplace:\nplace: old mill")).toEqual([
    "1 assumed-columns",
    "3 missing-puzzle",
  ]);
  expect(
    loadPuzzleset('Clue,Puzzle\nThing,"kite\nThing,pen\nThing,ink\nThing,cup"\nThing,mug').diagnostics[0],
  ).toMatchObject({
    id: "bad-quotes/rows",
    values: { from: 2, to: 5 },
    message: expect.stringMatching(/line 2 .* line 5/),
  });
});

test.each([
  ["404: Not Found", /holds only "404: Not Found"/],
  ['ser", "oil can"],\n"place": ["old mill"]}}', /start is cut off/],
  ['"place": ["old mill"]}}', /start is cut off/],
  ['function words() {\n  add("kite");\n}', /a program/],
])("%j is no list, in any game", (source, cause) => {
  for (const read of [loadPuzzleset, readOwnList, loadWordList])
    expect(read(source, { name: "a.peril" }).diagnostics[0]).toMatchObject({
      severity: "error",
      message: expect.stringMatching(cause),
    });
});

test.each(["שלום עולם\nספר", "مرحبا\nكتاب"])("%s is in a script that is not supported", (source) => {
  for (const read of [loadPuzzleset, loadWordList])
    expect(read(source).diagnostics[0]).toMatchObject({
      severity: "error",
      message: expect.stringContaining("script that is not supported"),
    });
});

describe("the language", () => {
  test.each([
    ['{"Oficina":{"$language":"es","cosa":["goma rosa"]}}', "es", 1],
    ["Pista;Respuesta\nPersona;El niño pequeño", "es", 1],
    ["Kategorie;Lösung\nTier;Bär", "de", 1],
    ["Kategoria;Hasło\nRzecz;stół", "pl", 1],
    ["Soru;Cevap\nNe?;ışık", "tr", 1],
    ["araña\nárbol\nniño", "es", 3],
    ["Bär\nKäse\nHund\nStraße", "de", 4],
    ["żółw\nkot\nksiążka", "pl", 3],
    ["yağmur\nşeker\nkedi", "tr", 3],
    ["jalapeño\ncafé\ntaco", "en", 3],
    ["Question,Solution\nWho?,me", "en", 1],
    ["Ответ;Вопрос\ncat;Кто?", "en", 1],
  ])("of %j is %s", (source, language, count) => {
    const { detected, puzzleset } = loadPuzzleset(source);
    expect([detected.language, puzzleset.puzzles.length]).toEqual([language, count]);
  });

  test("Ñ finds two, and ежик solves ЁЖИК", () => {
    const play = (source, action) => {
      const [puzzle] = loadPuzzleset(source).puzzleset.puzzles;
      return viewGame(
        applyAction(applyAction(createGame({ players: ["A"] }), { type: "startRound", puzzle }), action),
      ).last;
    };
    expect(play("Pista;Respuesta\nPersona;El niño pequeño", { type: "guessLetter", letter: "ñ" }).count).toBe(
      2,
    );
    expect(play("ЁЖИК", { type: "solve", text: "ежик" }).type).toBe("solved");
  });
});

test.each([
  ["red - hot\nice - cold", { separator: "none" }, "RED - HOT · ICE - COLD"],
  ["easy come, easy go", { separator: "," }, "EASY COME|EASY GO"],
  ["cat is gato\ndog is perro", { separator: " is " }, "CAT|GATO · DOG|PERRO"],
  ["Ours,Theirs\ncat,gato", { header: true }, "CAT|GATO"],
  ["Clue,Puzzle\ncat,gato", { header: false }, "CLUE|PUZZLE · CAT|GATO"],
  ["cat,gato,chat", { clueColumn: 3, puzzleColumn: 1 }, "CHAT|CAT"],
  ["cat,gato", { clueColumn: 0 }, "GATO"],
  ["#sheet: Pets\ncat\n#sheet: Farm\ncow", { sheet: "Farm" }, "FARM|COW"],
])("%j can be read with %j", (source, options, expected) => expect(peril(source, options)).toBe(expected));

test("the reader gives the entries as they were written, and its guesses", () => {
  expect(readList("Answer\tQuestion\ngrey/gray\tWhich colour?")).toMatchObject({
    entries: [{ text: "grey", others: ["gray"], clue: "Which colour?", line: 2 }],
    detected: {
      format: "tsv",
      separator: "\t",
      header: true,
      clueColumn: 2,
      puzzleColumn: 1,
      language: "en",
    },
  });
});

test("a file that keeps its order loses nothing to a plain JSON parser", () => {
  const { puzzleset } = loadPuzzleset(
    [..."abcdefghij"].map((letter, index) => `${index % 2 ? "thing" : "place"}: ${letter}`).join("\n"),
  );
  const written = writePuzzleset(puzzleset);
  expect(loadPuzzleset(written)).toMatchObject({ puzzleset, diagnostics: [] });
  expect(Object.values(JSON.parse(written).PUZZLES).flat()).toHaveLength(10);
});

test("with no Intl.Segmenter, a file with an ellipsis still loads", () => {
  const { Segmenter } = Intl;
  Intl.Segmenter = undefined;
  try {
    expect(peril("wait for it…\nred kite")).toBe("WAIT FOR IT… · RED KITE");
  } finally {
    Intl.Segmenter = Segmenter;
  }
});
