import { angleOf, followed, onBeam } from "./aim";
import { isAnswer, isToSpell, withPlainI } from "./answers";
import { comparable } from "./items";
import { centreOf, itemsLeft, type State, withEvent, withTrouble, type Word } from "./state";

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

/** The answer that a text is a slip of the fingers for. Two numbers are never a slip apart. */
function nearest(words: readonly Word[], typed: string): { word: Word; letters: string[] } | undefined {
  const near = words.flatMap((word) =>
    word.answers
      .filter((answer) => Math.abs(answer.length - typed.length) <= 2 && /\p{L}/u.test(answer))
      .map((answer) => ({ word, ...slips(typed, answer), length: answer.length })),
  );
  // "cat" for "bat" is another answer, unless the word was there to be copied.
  return near
    .filter(({ word, size, length }) => size <= 2 && (isToSpell(word) ? size < length : size * 4 <= length))
    .sort((a, b) => a.size - b.size)[0];
}

function withWrongText(state: State, typed: string, text: string): State {
  const { words, angle } = state;
  const near = nearest(words, typed);
  const meant = near?.word ?? (words.length === 1 ? words[0] : onBeam(words, state));
  const mistyped = { ...state.mistyped };
  for (const letter of near?.letters ?? [])
    if (/\p{L}/u.test(letter)) mistyped[letter] = (mistyped[letter] ?? 0) + 1;
  const reason = near || (meant ? isToSpell(meant) : words.some(isToSpell)) ? "spelling" : "answer";
  const troubles = meant ? withTrouble(state, meant, "missed") : state.troubles;
  return { ...state, mistyped, troubles, events: withEvent(state, { type: "missed", angle, reason, text }) };
}

export function fire(before: State, given: string): State {
  const text = comparable(given);
  const typed = withPlainI(text);
  if (!typed) return { ...before, typed };
  const { words, setup } = before;
  const answered = words.filter((word) => isAnswer(typed, word));
  const held = answered.length > 0 ? followed({ ...before, typed }) : undefined;
  const state = { ...before, typed: "", shots: before.shots + 1 };
  // A cannon that aims by itself must not be slower than the typist, so its beam does not wait for the barrel.
  const angle = held && !onBeam([held], state) ? angleOf(held, state) : state.angle;
  if (answered.length === 0) return withWrongText(state, typed, text);
  const hit = onBeam(answered, { ...state, angle });
  if (!hit)
    return { ...state, typed, events: withEvent(state, { type: "missed", angle, reason: "aim", text }) };
  const { label, note } = hit;
  const next = {
    ...state,
    words: words.filter((word) => word !== hit),
    score: state.score + 1,
    // Enter is a key too, as the space is in a typing test.
    keysInHits: state.keysInHits + typed.length + 1,
    events: withEvent(state, { type: "hit", angle, label, ...(note && { note }), ...centreOf(hit) }),
  };
  return setup.practice && itemsLeft(next) === 0 ? { ...next, phase: "over" } : next;
}
