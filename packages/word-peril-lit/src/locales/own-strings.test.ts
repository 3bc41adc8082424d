import { expect, test } from "vitest";
import { note } from "word-peril-core";
import { sharedStrings } from "./en";
import es from "./es";
import { messagesIn, textOf, withOwnStrings } from "./own-strings";

const [builtIn, own] = [note("wheel/button", "Spin"), note("own", "Mystery")];

test.each([
  ["the message", (each) => (each.id === "own" ? "Misterio" : each.message)],
  ["the default", (each) => (each.id === "own" ? "Misterio" : sharedStrings.diagnostic(each))],
  ["nothing", (each) => (each.id === "own" ? "Misterio" : undefined)],
])("a page that translates one note, and returns %s for the rest, keeps its language", (_, diagnostic) => {
  const strings = withOwnStrings(es.shared, { diagnostic });
  expect([builtIn, own].map((each) => textOf(strings, each))).toEqual(["Girar", "Misterio"]);
});

test("a variant's messages add to the language, also inside a built-in note", () => {
  const strings = withOwnStrings(es.shared, undefined, messagesIn({ "es-MX": { own: "Misterio" } }, "es"));
  expect(
    textOf(strings, note("wheel/spun-label", "{name} spins: {label}", { name: "Ana", label: own })),
  ).toBe("A Ana le sale: Misterio");
});
