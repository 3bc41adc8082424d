import { expect, test } from "vitest";
import trivia from "../../../word-peril-words/src/trivia.json";
import { applyAction, createGame, readOwnList, viewGame } from "./index";

const hits = (item, texts) =>
  texts.filter(
    (text) =>
      viewGame(applyAction(createGame({ items: [item], seed: 1, aimAssist: true }), { type: "fire", text }))
        .score,
  );

test.each([
  [
    "How long is a metre?",
    "100 cm",
    ["100", "100cm", "100 CM.", "a hundred", "one hundred cm"],
    ["100 m", "10", "cm"],
  ],
  ["Half of £3?", "£1.50", ["1.50", "£1.5", "£ 1.50", "1,5"], ["$1.50", "150"]],
  ["prendre", "to take (a seat)", ["to take", "to take a seat", "to take (a seat)"], ["a seat", "take"]],
  ["Farbe", "colo(u)r", ["color", "colour"], ["colo"]],
  ["canapé", "couch/settee", ["couch", "settee", "couch/settee"], ["sofa"]],
  ["il ou elle", "he/she; it", ["he", "she", "it"], ["he she"]],
  ["grand", "big, large", ["big", "large", "big, large", "big large"], ["biglarge"]],
  ["Which two make green?", "blue, yellow", ["blue, yellow", "blue,yellow"], ["blue"]],
  ["Short for it is?", "it's", ["it's", "It’s", "it's."], ["its", "it is"]],
  ["More than one baby?", "babies", ["babies"], ["baby", "the babies"]],
  ["Write 12 in words?", "twelve", ["twelve"], ["12"]],
  ["Write twelve in digits?", "12", ["12"], ["twelve"]],
  ["What area?", "12 cm²", ["12 cm2", "12"], ["12 cm"]],
  ["How hot?", "100°C", ["100 C", "100°c"], ["100 F"]],
  ["six", "6", ["6", "6.0"], ["six"]],
  ["1 ÷ 2", "0.5", [".5", "0.50", "0,5"], ["5", ".05", "0"]],
  ["100 × 100", "10000", ["10,000", "10 000", "ten thousand"], ["1,000", "100,00"]],
  ["103 × 2", "206", ["two hundred and six"], ["two six"]],
  ["7 × 3", "21", ["twenty-one", "Twenty one."], ["twenty", "-21"]],
  ["3 - 5", "-2", ["-2", "−2", "minus two"], ["2"]],
  ["Half of 1?", "1/2", ["1/2", "1 / 2"], ["1", "2"]],
  ["x + x", "2x", ["2x"], ["2"]],
  ["Twice 2 million?", "4 million", ["4 million", "four million"], ["4"]],
  ["How many legs has a spider?", "8 legs", ["8", "eight legs"], ["legs", "8 arms"]],
  ["Factorise 2x - 2?", "2(x - 1)", ["2(x-1)"], ["2"]],
  ["Where is A?", "(3, 4)", ["(3,4)"], ["3", "4"]],
  ["A unit of speed?", "km/h", ["km/h"], ["km", "h"]],
  ["Which band?", "AC/DC", ["ac/dc"], ["ac"]],
  ["Who built him?", "Dr. Light", ["dr light", "Dr.Light"], ["drlight"]],
  ["¡Qué malo!", "You're mean!", ["you're mean"], ["youre mean"]],
  ["Famous?", "well-known", ["well-known!"], ["well known"]],
  ["Often?", "a lot", [" A  lot "], ["alot", "lot"]],
  ["Which city?", "İstanbul", ["istanbul", "ISTANBUL"], ["istanbol"]],
])("a teacher's %s takes %s as it was written", (question, answer, right, wrong) => {
  const [item] = readOwnList(`Question\tAnswer\n${question}\t${answer}`).items;
  expect(hits(item, [...right, ...wrong])).toEqual(right);
});

test.each([
  ["What do you smell with?", ["your nose", "nose"], ["your ears"]],
  ["What does a spider spin?", ["spiderweb", "a web"], ["spider"]],
  ["How many centimetres make a metre?", ["100cm", "a hundred", "100 centimetres"], ["100 m"]],
  ["How many degrees are in a right angle?", ["90°", "ninety degrees"], ["180°"]],
  ["Which pet says meow?", ["kitty"], []],
  ["What is a baby bear called?", ["bear cub"], ["bear"]],
  ["What is hot, runny rock from a volcano?", ["molten lava"], []],
  ["Which is the coldest continent?", ["Antarctic"], ["Arctic"]],
  ["What is the opposite of day?", ["night time"], []],
  ["Where can you borrow books?", ["at the library"], ["at"]],
  ["How many legs has a spider?", ["8 legs", "eight"], ["legs"]],
  ["What is the plural of mouse?", ["mice"], ["mouse", "mices"]],
])("the trivia's own data takes what children answer to: %s", (shown, right, wrong) => {
  const answers = Object.assign({}, ...Object.values(trivia))[shown];
  expect(hits({ shown, answers }, [...right, ...wrong])).toEqual(right);
});
