import { describe, expect, test } from "vitest";
import { locales } from "../packages/word-peril-lit/src/controllers/locale";
import * as en from "../packages/word-peril-lit/src/locales/en";
import { homeworkStrings } from "../packages/word-peril-lit/src/locales/en-homework";
import { listStrings } from "../packages/word-peril-lit/src/locales/en-lists";
import { roomStrings } from "../packages/word-peril-lit/src/locales/en-room";
import { showStrings } from "../packages/word-peril-lit/src/locales/en-show";
import { englishMessages } from "./support/messages.js";

const english = {
  shared: en.sharedStrings,
  peril: { ...en.partStrings, ...en.perilStrings },
  touch: en.touchStrings,
  wordguess: en.wordguessStrings,
  cannon: en.cannonStrings,
  lists: listStrings,
  show: showStrings,
  player: { ...en.roomNotices, ...roomStrings },
  homework: homeworkStrings,
};
const messages = englishMessages();
const placesIn = (text) => (text.match(/\{\w+\}/g) ?? []).sort();

test("no two messages share an id", () => {
  expect(messages.length).toBeGreaterThan(80);
  expect(messages.filter(([id, text]) => new Map(messages).get(id) !== text)).toEqual([]);
});

describe.each([...locales.keys()])("%s", (language) => {
  test("has every string, and no English sentence", async () => {
    const { default: tables } = await locales.get(language)();
    const faults = Object.entries(english).flatMap(([part, table]) =>
      Object.entries(table).flatMap(([name, value]) => {
        const own = { ...tables.shared, ...tables[part] }[name];
        const isSound = typeof own === typeof value && !(own === value && / .* /.test(value));
        return isSound || ["name", "languageName"].includes(name) ? [] : `${part}.${name}`;
      }),
    );
    expect(faults).toEqual([]);
  });

  test("has every diagnostic, with the values that the English has", async () => {
    const { diagnostic } = (await locales.get(language)()).default.shared;
    const faults = messages.filter(([id, text]) => {
      const values = new Proxy({}, { get: (_, name) => `{${name}}` });
      const own = diagnostic({ id, values, message: text });
      return own === text || placesIn(own).join() !== placesIn(text).join();
    });
    expect(faults).toEqual([]);
  });
});
