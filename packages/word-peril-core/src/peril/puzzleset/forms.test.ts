import { describe, expect, test } from "vitest";
import { loadPuzzleset } from "../../index";

const pairs = (result) => result.puzzleset?.puzzles.map(({ clue, text }) => `${clue}: ${text}`).join(" | ");
const codes = (result) => result.diagnostics.map(({ code }) => code).join(" ");
const reads = (source, expected, warnings = "", options = {}) => {
  const result = loadPuzzleset(source, options);
  expect([pairs(result), codes(result)]).toEqual([expected, warnings]);
  return result;
};

describe("JSON with slips", () => {
  test.each([
    ['{"t":{"a":["one","two",],"b":["three"]}}', "trailing-comma"],
    ['{"t":{"a":["one" "two"] "b":["three"]}}', "missing-comma missing-comma"],
    ['{"t":{"a":["one",,"two"],"b":["three"]}}', "stray-character"],
    ['{"t":{"a":["one". "two"];"b":["three"]}}', "stray-character stray-character"],
    ['{"t" {"a" ["one","two"],"b":["three"]}}', "missing-colon missing-colon"],
    ['{"t":{"a":["one","two"],"b:" ["three"]}}', "missing-colon"],
    ['{"t":{"a":["one","two"],"b",["three"]}}', "missing-colon"],
    ['{"t":{"a":["one","two","b":["three"]}}', "missing-bracket"],
    ['{"t":{"a":["one","two","b",["three"]}}', "missing-bracket missing-colon"],
    ['{"t":{"a":["one","two"],"b":["three"}}', "missing-bracket"],
    ['{"t":{"a":"one","two"],"b":["three"]}}', "stray-bracket"],
    ['{"t":{"a":["one"],"two"],"b":["three"]}}', "stray-bracket"],
    ['{"t":{"a":["one","two"]],"b":["three"]}}', "stray-bracket"],
    ['{"t":{"a":[["one","two"],"b":["three"]}}', "missing-bracket"],
    ['{"t":{"a":["one","two"},"b":["three"]}}', "wrong-bracket"],
    ['{"t":{"a":{"one","two"},"b":["three"]}}', "wrong-bracket"],
    ['{"t":["a":["one","two"],"b":["three"]]}', "wrong-bracket"],
    ['{"t":{"a":["one","two"]},"b":["three"]}}', "stray-bracket"],
    ['{"t":{"a":["one","two"]}},"b":["three"]}', "stray-bracket"],
    ['{"t":{"a":["one","two"],"b":["three"]}', "cut-off"],
    ['"t":{"a":["one","two"],"b":["three"]}}', "missing-bracket"],
    ['var set = {"t":{"a":["one","two"],"b":["three"]}}', "stray-character"],
    ['// mine\n{"t":{"a":["one", /* 2 */ "two"],"b":["three"]}}', "comment comment"],
    [`{"t":{"a":['one', “two”],"b":["three"]}}`, "bad-quotes bad-quotes"],
    ['{"t":{"a":["one”,\n"two"],"b":["three"]}}', "bad-quotes"],
    ['{"t":{"a":["one,\n"two"],"b":["three"]}}', "missing-quote"],
    ['{"t":{"a":["one, "two"],"b":["three"]}}', "missing-quote"],
    ['{"t":{"a":[one","two"],b:["three"]}}', "missing-quote missing-quote"],
    ['{"t":\u00a0{"a":["one","two"],"b":["three"]}}', ""],
  ])("%s", (source, warnings) => {
    const { puzzleset, diagnostics } = reads(source, "A: ONE | A: TWO | B: THREE", warnings);
    expect(puzzleset.title).toBe("T");
    for (const { line, column } of diagnostics) expect(line * column).toBeGreaterThan(0);
  });

  test("quotes and backslashes inside a puzzle are kept", () => {
    reads(
      `{"t":{"a":["the "big" one", 'it's, like, ok', "ac\\dc"]}}`,
      `A: THE "BIG" ONE | A: IT'S, LIKE, OK | A: AC\\DC`,
      "bad-quotes bad-quotes bad-quotes",
    );
  });

  test("a puzzle that the end of the file cuts is left out, not played in part", () => {
    expect(reads('{"t":{"a":["one",\n"two thr', "A: ONE", "cut-off").diagnostics[0]).toMatchObject({
      line: 2,
      message: expect.stringContaining("two thr"),
    });
  });
});

describe("other JSON shapes", () => {
  test.each([
    ['{"food":["rye bread"]}'],
    ['[{"category":"Food","phrase":"Rye bread"}]'],
    ['{"puzzles":[{"id":1,"category":"Food","answer":"Rye bread"}]}'],
    ['{"round1":[{"Answer":"Rye bread","Hint":"Food"}]}'],
    ['{"data":{"items":[{"clue":"Food","text":"Rye bread"}]}}'],
    ['{"title":"Mine","puzzles":[{"clue":"Food","text":"Rye bread"}]}'],
    ['{"categories":[{"name":"Food","words":["Rye bread"]}]}'],
    ['[["clue","puzzle"],["Food","Rye bread"]]'],
    ['{"clue":"Food","puzzle":"Rye bread"}'],
  ])("%s", (source) => {
    reads(source, "FOOD: RYE BREAD");
    reads(JSON.parse(source), "FOOD: RYE BREAD");
  });

  test("strings with no clue are phrases", () => {
    reads('["one","two"]', "PHRASE: ONE | PHRASE: TWO");
    reads('{"phrases":["one"]}', "PHRASE: ONE");
  });

  test("records with unknown names are read as a table", () => {
    for (const source of ['{"food":"rye bread"}', { food: "rye bread" }])
      reads(source, "FOOD: RYE BREAD", "assumed-columns");
    reads('[{"p":"Oslo","k":"city"},{"p":"Lima","k":"city"}]', "CITY: OSLO | CITY: LIMA", "assumed-columns");
  });

  test("records may lack a brace, or stand one to a line", () => {
    reads(
      '[{"clue":"a","text":"x", {"clue":"b","text":"y"}, "clue":"c","text":"z"}]',
      "A: X | B: Y | C: Z",
      "missing-bracket missing-bracket",
    );
    reads('{"clue":"a","text":"x"}\n{"clue":"b","text":"y"}', "A: X | B: Y");
  });
});

describe("tables", () => {
  test.each([
    ["Oslo,city\nLima,city\nNile,river", "CITY: OSLO | CITY: LIMA | RIVER: NILE", "assumed-columns"],
    ["Thing;RED KITE;\nPerson;NIGHT NURSE;", "THING: RED KITE | PERSON: NIGHT NURSE", "assumed-columns"],
    ["Category,Puzzle,Round\nPlace,OLD MILL,2", "PLACE: OLD MILL", ""],
    [
      "Paris\tCapital of France?\nRome\tCapital of Italy?",
      "CAPITAL OF FRANCE?: PARIS | CAPITAL OF ITALY?: ROME",
      "assumed-columns",
    ],
    ["1,Thing,kite\n2,Thing,pen", "THING: KITE | THING: PEN", "assumed-columns"],
    ["LÖSUNG;Kategorie\nBär;Tier", "TIER: BÄR", ""],
    ["Ответ;Вопрос\nкот;Кто?", "КТО?: КОТ", ""],
    ["tema,corpo\ncasa,tetto rosso", "CASA: TETTO ROSSO", "assumed-header"],
    [
      "Phrase,break a leg\nThing,kite\nThing,pen",
      "PHRASE: BREAK A LEG | THING: KITE | THING: PEN",
      "assumed-columns",
    ],
    ["Phrase,hello\nPhrase,goodbye", "PHRASE: HELLO | PHRASE: GOODBYE", "assumed-columns"],
    ['clue,puzzle\nPhrase, "ready, set, go"', "PHRASE: READY, SET, GO", ""],
    [
      "clue,puzzle\nPhrase,ready, set, go\nThing,kite,3",
      "PHRASE: READY, SET, GO | THING: KITE",
      "assumed-unused extra-cells extra-cells",
    ],
    [
      'clue,puzzle\nThing,"red kite\nThing,pen\nThing,"ink"',
      'THING: "RED KITE | THING: PEN | THING: INK',
      "bad-quotes",
    ],
    ['clue\tpuzzle\nSong\t"Help" again', 'SONG: "HELP" AGAIN', ""],
    ["clue,puzzle\n,kite\nThing,\nclue,puzzle", "PHRASE: KITE", "missing-clue missing-puzzle skipped-row"],
    ["Thing, kite\nThing, pen", "THING: KITE | THING: PEN", "assumed-table"],
    ["Phrase;one, two\nPhrase;red, blue", "PHRASE: ONE, TWO | PHRASE: RED, BLUE", "assumed-columns"],
  ])("%j", (source, expected, warnings) => void reads(source, expected, warnings));

  test("a phrase that is too long is left out with its line, never cut short", () => {
    const long = "a very long phrase which goes on and on for sixty characters";
    const { omitted } = reads(
      `Thing\t"two\nlines"\n\nThing\t${long}\nThing\tkite`,
      "THING: TWO LINES | THING: KITE",
      "assumed-columns too-many-rows",
    );
    expect(omitted).toEqual([{ clue: "THING", text: long.toUpperCase(), code: "too-many-rows", line: 4 }]);
  });

  test("the caller can choose the clue column", () => {
    const { detected } = reads("Oslo,city\nLima,city", "OSLO: CITY | LIMA: CITY", "", { clueColumn: 1 });
    expect(detected).toEqual({
      format: "csv",
      language: "en",
      separator: ",",
      header: false,
      clueColumn: 1,
      puzzleColumn: 2,
    });
    reads("Oslo,city", undefined, "invalid-option", { clueColumn: 3 });
  });

  test("the title is the row above the header, else the file's name", () => {
    expect(loadPuzzleset("Quiz night,\n\nclue,puzzle\na,b", { name: "x.csv" }).puzzleset.title).toBe(
      "QUIZ NIGHT",
    );
    expect(loadPuzzleset("a,b", { name: "lists/year_4.csv" }).puzzleset.title).toBe("YEAR 4");
  });
});

test.each([
  ["a header that names the answer", "No.,Answer,Clue,Hint\n1,kite,Toy,flies\n2,pen,Thing,writes", ""],
  ["plain lines", "kite\npen", ""],
  ["a header that names only the clues", "Clue,Item\nToy,kite\nToy,top\nThing,pen", "assumed-header"],
  ["a column with no known name", "Clue,Answer,Welsh\nToy,kite,barcud", "assumed-unused"],
  [
    "rows that mostly lack an answer",
    "Answer,Clue,Word\n,Toy,kite\n,Toy,top\npen,Thing,pen",
    "assumed-unused",
  ],
  ["only a column of clues", "Hint\nit flies\nit writes", "assumed-header"],
  ["a question among plain lines", "kite\npen\nink\nWhat flies?\ncup", "assumed-asking"],
  ["a question in a list of JSON strings", '["kite", "What flies?", "cup"]', "assumed-asking"],
])("a list with %s is unsure only with a code: %j, %j", (_, source, code) => {
  expect(/assumed-\w+/.exec(codes(loadPuzzleset(source)))?.[0] ?? "").toBe(code);
});

describe("plain text", () => {
  const sorted = "THING: RED KITE | THING: BLUE PEN | PLACE: OLD MILL | PLACE: NEW BARN";
  test.each([
    [
      "ready, set, go\npink eraser\ngame show host",
      "PHRASE: READY, SET, GO | PHRASE: PINK ERASER | PHRASE: GAME SHOW HOST",
      "",
    ],
    [
      "easy come, easy go\nno pain, no gain",
      "PHRASE: EASY COME, EASY GO | PHRASE: NO PAIN, NO GAIN",
      "assumed-lines",
    ],
    ["1,000 cranes\n20,000 leagues", "PHRASE: 1,000 CRANES | PHRASE: 20,000 LEAGUES", ""],
    [
      "tea at 4:30\n#1 fan\nnote: this\nkite",
      "PHRASE: TEA AT 4:30 | PHRASE: #1 FAN | PHRASE: NOTE: THIS | PHRASE: KITE",
      "",
    ],
    [
      "red kite\nblue pen\n\nold mill\nnew barn",
      "PHRASE: RED KITE | PHRASE: BLUE PEN | PHRASE: OLD MILL | PHRASE: NEW BARN",
      "",
    ],
    ['Puzzle\n"ready, set, go"\nkite,,', "PHRASE: READY, SET, GO | PHRASE: KITE", "assumed-header"],
    ["1. kite\n2) pen", "PHRASE: KITE | PHRASE: PEN", ""],
    ["Thing: red kite\nThing: blue pen\nPlace: old mill\nPlace:new barn", sorted, "assumed-columns"],
    ["# Mine\nThing: red kite\nThing: blue pen\nPlace: old mill\nPlace: new barn", sorted, "assumed-columns"],
    ["# Mine\n## Thing\n- red kite\n- blue pen\n## Place\n* old mill\n* new barn", sorted, ""],
    ["Thing:\nred kite\nblue pen\n\nPlace:\nold mill\nnew barn", sorted, ""],
    ["[Thing]\nred kite\nblue pen\n[Place]\nold mill\nnew barn", sorted, ""],
    ["Thing\n-----\nred kite\nblue pen\nPlace\n=====\nold mill\nnew barn", sorted, ""],
    ["Thing\n\tred kite\n\tblue pen\nPlace\n\told mill\n\tnew barn", sorted, "assumed-headings"],
    ["THING\nred kite\nblue pen\nPLACE\nold mill\nnew barn", sorted, "assumed-headings"],
    [
      "Toys\nred kite\nblue pen\n\nFarm life\nold mill",
      "TOYS: RED KITE | TOYS: BLUE PEN | FARM LIFE: OLD MILL",
      "assumed-headings",
    ],
    ["red kite\nThing\nblue pen\nThing\nold mill\nPlace\nnew barn\nPlace", sorted, "assumed-pairs"],
    ["Thing\nred kite\nThing\nblue pen\nPlace\nold mill\nPlace\nnew barn", sorted, "assumed-pairs"],
    ["Who barks?\ndog\nWho purrs?\ncat", "WHO BARKS?: DOG | WHO PURRS?: CAT", "assumed-pairs"],
  ])("%j", (source, expected, warnings) => void reads(source, expected, warnings));

  test.each([6, 7])("without line %i of alternate lines, the later pairs stay in step", (missing) => {
    const lines = [..."abcdefghijkl"].flatMap((letter) => [`word ${letter}`, "toys"]).toSpliced(missing, 1);
    const result = loadPuzzleset(lines.join("\n"));
    expect(result.puzzleset.puzzles.filter(({ clue }) => clue === "TOYS")).toHaveLength(11);
    expect(codes(result)).toMatch(/missing-(clue|puzzle)/);
  });
});
