import { tidy } from "../text/capitalise";
import { angleOf, followed, onBeam } from "./aim";
import { answerKey, isAnswer } from "./answers";
import { meantBy } from "./meant";
import { speedAfterHit } from "./practice";
import { centreOf, itemsLeft, type State, withEvent, withMistyped, withTally, type Word } from "./state";
import { type, withEnter } from "./typing";

const longestKept = 80;

function withWrongAnswer(state: State, text: string): State {
  const { angle } = state;
  const key = answerKey(text);
  if (
    state.justLanded.some(
      (word) => isAnswer(key, word) || isAnswer(answerKey((state.cutOff ?? "") + text), word),
    )
  )
    return { ...state, events: withEvent(state, { type: "missed", angle, reason: "late", text }) };
  const { word, isMisspelt, letters } = meantBy(key, state);
  return {
    ...state,
    // A lesson has already counted mistyped letters, key by key.
    mistyped: withMistyped(state, state.setup.lesson ? [] : letters),
    tallies: word ? withTally(state, word, ({ typed }) => ({ typed: [...typed, text] })) : state.tallies,
    strays: word ? state.strays : [...state.strays, text],
    events: withEvent(state, { type: "missed", angle, reason: isMisspelt ? "spelling" : "answer", text }),
  };
}

function withWrongAim(state: State, word: Word, text: string): State {
  return {
    ...state,
    words: state.words.map((each) => (each === word ? { ...word, isAnswered: true } : each)),
    tallies: withTally(state, word, ({ misaimed }) => ({ misaimed: misaimed + 1 })),
    events: withEvent(state, { type: "missed", angle: state.angle, reason: "aim", text }),
  };
}

function withHit(state: State, word: Word, angle: number): State {
  const { label, item } = word;
  const next = {
    ...state,
    words: state.words.filter((each) => each !== word),
    score: state.score + 1,
    speed: speedAfterHit(state, word),
    // Count Enter as a key, just as a typing test counts the space.
    keysInHits: state.keysInHits + state.typed.length + 1,
    tallies: withTally(state, word, ({ hits }) => ({ hits: hits + 1 })),
    events: withEvent(state, {
      type: "hit",
      angle,
      label,
      ...(item.note && { note: item.note }),
      ...centreOf(word),
    }),
  };
  return state.setup.practice && itemsLeft(next) === 0 ? { ...next, phase: "over" } : next;
}

export function fire(before: State, given: string): State {
  const typedIn = type(before, given);
  if (!typedIn.typed) return typedIn;
  const state = { ...withEnter(typedIn), shots: before.shots + 1 };
  const text = tidy(given).slice(0, longestKept);
  const emptied = { typed: "", justLanded: [], cutOff: undefined };
  const key = answerKey(state.typed);
  // A lesson teaches the punctuation keys too, so its answers must match exactly.
  const answered = state.words.filter((word) =>
    state.setup.lesson ? word.answers.includes(key) : isAnswer(key, word),
  );
  if (answered.length === 0) return { ...withWrongAnswer(state, text), ...emptied };
  // If the cannon is still turning towards its word, fire straight at the word anyway, so that a
  // fast typist does not miss.
  const held = followed(state);
  const angle = held && !onBeam([held], state) ? angleOf(held, state) : state.angle;
  const hit = onBeam(answered, { ...state, angle });
  const word = hit ?? answered[0]!;
  const counted = { ...state, answered: state.answered + Number(!word.isAnswered) };
  return hit ? { ...withHit(counted, hit, angle), ...emptied } : withWrongAim(counted, word, text);
}
