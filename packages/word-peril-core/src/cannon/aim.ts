import { answerKey, isAnswer } from "./answers";
import { angleTo, beamDistance } from "./geometry";
import { centreOf, type State, type Word } from "./state";

const lowest = (words: readonly Word[]): Word | undefined =>
  words.toSorted((a, b) => b.y + b.height - (a.y + a.height))[0];

export function angleOf(word: Word, { setup }: State): number {
  const { x, y } = centreOf(word);
  return angleTo(x, y, setup.field);
}

/** Of some words, the nearest that the beam would cross. */
export function onBeam(words: readonly Word[], { angle, setup }: State): Word | undefined {
  return words
    .map((word) => ({ word, distance: beamDistance(angle, word, setup.field) ?? Infinity }))
    .filter(({ distance }) => distance < Infinity)
    .sort((a, b) => a.distance - b.distance)[0]?.word;
}

/** The word that the cannon follows by itself, if any. */
export function followed(state: State): Word | undefined {
  const { words, held, setup } = state;
  const typed = answerKey(state.typed);
  if (!setup.aimAssist && !typed) return undefined;
  const answered = words.filter((word) => isAnswer(typed, word));
  if (!setup.aimAssist) return answered.find(({ id }) => id === held) ?? onBeam(answered, state);
  return (
    lowest(answered) ??
    lowest(words.filter(({ answers }) => answers.some((answer) => answer.startsWith(typed))))
  );
}
