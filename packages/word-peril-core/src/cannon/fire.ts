import { beamDistance } from "./geometry";
import { comparable } from "./items";
import { centreOf, withEvent, type State } from "./state";

/** The letters of an answer that a text got wrong, once the parts that agree at each end are set aside. */
function slips(typed: string, answer: string): { letters: string[]; size: number } {
  const [got, wanted] = [[...typed], [...answer]];
  while (got.length > 0 && got[0] === wanted[0]) [got, wanted].forEach((letters) => letters.shift());
  while (got.length > 0 && got.at(-1) === wanted.at(-1)) [got, wanted].forEach((letters) => letters.pop());
  const letters =
    got.length === wanted.length ? wanted.filter((letter, index) => letter !== got[index]) : wanted;
  return {
    letters,
    size: got.length === wanted.length ? letters.length : Math.max(got.length, wanted.length),
  };
}

/** Blames the letters of the answer that was most likely meant. A text that is like none of them blames nothing. */
function withSlips({ words, mistyped }: State, typed: string): State["mistyped"] {
  const near = words.flatMap(({ answers }) =>
    answers
      .filter((answer) => Math.abs(answer.length - typed.length) <= 2)
      .map((answer) => ({ ...slips(typed, answer), length: answer.length })),
  );
  const [best] = near
    .filter(({ size, length }) => size <= 2 && size < length)
    .sort((a, b) => a.size - b.size);
  const counts = { ...mistyped };
  for (const letter of best?.letters ?? [])
    if (/\p{L}/u.test(letter)) counts[letter] = (counts[letter] ?? 0) + 1;
  return counts;
}

export function fire(state: State, text: string): State {
  const typed = comparable(text);
  if (!typed) return { ...state, typed };
  const { angle, words, setup } = state;
  const shot = { ...state, typed: "", shots: state.shots + 1 };
  const equal = words.filter(({ answers }) => answers.includes(typed));
  const [hit] = equal
    .map((word) => ({ word, distance: beamDistance(angle, word, setup.field) ?? Infinity }))
    .filter(({ distance }) => distance < Infinity)
    .sort((a, b) => a.distance - b.distance);
  if (!hit) {
    const reason = equal.length > 0 ? "aim" : "spelling";
    const mistyped = reason === "aim" ? state.mistyped : withSlips(state, typed);
    return { ...shot, mistyped, events: withEvent(state, { type: "missed", angle, reason, text: typed }) };
  }
  const { label, note } = hit.word;
  return {
    ...shot,
    words: words.filter((word) => word !== hit.word),
    score: state.score + 1,
    // Enter is a key too, as the space is in a typing test.
    keysInHits: state.keysInHits + typed.length + 1,
    events: withEvent(state, { type: "hit", angle, label, ...(note && { note }), ...centreOf(hit.word) }),
  };
}
