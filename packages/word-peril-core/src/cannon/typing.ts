// What goes into the text box, key by key.
import { comparable } from "./items";
import { type State, withMistyped } from "./state";

const longestText = 200;

/** What a lesson wants typed. It has one word at a time. */
const wantedIn = ({ setup, words }: State): string | undefined =>
  setup.lesson ? words[0]?.answers[0] : undefined;

/** In a lesson: a character, `Backspace` or `Enter`. */
export function nextKey(state: State): string | undefined {
  const wanted = wantedIn(state);
  return wanted && (wanted.startsWith(state.typed) ? (wanted[state.typed.length] ?? "Enter") : "Backspace");
}

/** A lesson judges each key as it is typed, so a mistake counts even if it is then deleted. */
function withKey(state: State, typed: string): State {
  const wanted = wantedIn(state)!;
  const key = wanted[typed.length - 1];
  const { right, wrong } = state.keys;
  if (key === typed.at(-1)) return { ...state, keys: { right: right + 1, wrong } };
  // Blame a key only for the first slip: later letters may just be shifted by one place.
  const isFirstSlip = key !== undefined && wanted.startsWith(typed.slice(0, -1));
  return {
    ...state,
    keys: { right, wrong: wrong + 1 },
    mistyped: withMistyped(state, isFirstSlip ? [key] : []),
  };
}

export function type(before: State, text: string): State {
  const typed = comparable(text.slice(0, longestText));
  if (typed === before.typed) return before;
  // Typing covers a glimpsed word again, so that it cannot be copied.
  let state: State = {
    ...before,
    typed,
    typedAt: before.steps,
    showsUntil: typed.length > before.typed.length ? 0 : before.showsUntil,
  };
  if (!wantedIn(state)) return state;
  for (let length = 1; length <= typed.length; length++)
    if (!before.typed.startsWith(typed.slice(0, length))) state = withKey(state, typed.slice(0, length));
  return state;
}

/** In a lesson, Enter in place of a letter is a wrong key. */
export function withEnter(state: State): State {
  const isEarly = state.typed.length < (wantedIn(state)?.length ?? 0);
  return isEarly ? { ...state, keys: { ...state.keys, wrong: state.keys.wrong + 1 } } : state;
}
