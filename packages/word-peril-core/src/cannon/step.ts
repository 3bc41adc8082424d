import { diceFor } from "../random";
import { tidy } from "../text/capitalise";
import { angleOf, followed } from "./aim";
import { withPlainI } from "./answers";
import { deal } from "./deck";
import { crowds, measure } from "./geometry";
import { comparable } from "./items";
import { stepsPerSecond, turnPerStep } from "./rules";
import { centreOf, type State, withEvent, withTrouble, type Word } from "./state";

/** Adds the word that is due, unless the place that the dice chose is taken. Then it waits for the next step. */
function launch(state: State): State {
  const { field, seed } = state.setup;
  const { item, deck, dealt } = deal(state);
  if (!item) return { ...state, due: 1 };
  const { shown, answers, note } = item;
  const label = tidy(shown);
  const size = measure(label, field);
  const x = (diceFor(seed, -1 - state.steps)(0, 1000) / 1000) * (field.width - size.width);
  const word = {
    ...size,
    id: state.launched + 1,
    label,
    answers: answers.map((answer) => withPlainI(comparable(answer))),
    note,
    item,
    x,
    y: 0,
  };
  if (state.words.some((other) => crowds(word, other))) return { ...state, due: 1 };
  return { ...state, deck, dealt, words: [...state.words, word], launched: word.id, due: state.due - 1 };
}

function land(state: State, word: Word): State {
  const deck = state.setup.practice ? [...state.deck, word.item] : state.deck;
  if (state.phase === "over") return { ...state, deck };
  const lives = state.lives - 1;
  const events = withEvent(state, {
    type: "landed",
    label: word.label,
    ...(word.note && { note: word.note }),
    ...centreOf(word),
  });
  return {
    ...state,
    lives,
    events,
    deck,
    troubles: withTrouble(state, word, "landed"),
    phase: lives > 0 ? state.phase : "over",
  };
}

/** One sixtieth of a second. */
export function step(state: State): State {
  const { rules, field, aimAssist, practice } = state.setup;
  const ramp = practice ? 0 : state.steps / stepsPerSecond / rules.rampTime;
  // All words fall at one speed, so none can catch up with another.
  const drop = (field.height * rules.pace * (1 + ramp / 2)) / rules.fallTime / stepsPerSecond;
  const fallen = state.words.map((word) => ({ ...word, y: word.y + drop }));
  const hasLanded = ({ y, height }: Word): boolean => y + height >= field.height;
  const held = followed(state);
  const target = held ? angleOf(held, state) : state.target;
  const moved: State = {
    ...state,
    steps: state.steps + 1,
    // Once it lets go, the cannon goes back to the pointer.
    target: aimAssist ? target : state.target,
    held: held?.id,
    angle: state.angle + Math.max(-turnPerStep, Math.min(turnPerStep, target - state.angle)),
    words: fallen.filter((word) => !hasLanded(word)),
    due: state.due + (rules.pace * (1 + ramp)) / rules.interval / stepsPerSecond,
  };
  const next = fallen.filter(hasLanded).reduce(land, moved);
  // A quick pupil need not wait at an empty sky.
  if (practice && next.words.length === 0 && next.phase === "playing") return launch({ ...next, due: 1 });
  return next.due >= 1 && next.phase === "playing" ? launch(next) : next;
}
