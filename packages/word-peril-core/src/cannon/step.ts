import { diceFor } from "../random";
import { tidy } from "../text/capitalise";
import { angleOf, followed } from "./aim";
import { answerKey } from "./answers";
import { deal } from "./deck";
import { crowds, measure } from "./geometry";
import { hasRoom, speedAfterLanding, speedOf } from "./practice";
import { stepsPerSecond, turnPerStep } from "./rules";
import { centreOf, type State, withEvent, withTally, type Word } from "./state";

// How long after a word lands an answer to it counts as late rather than wrong.
const lateAnswerSteps = 3 * stepsPerSecond;
// The same, if the player had begun to type the word. They may be looking at the keys.
const slowFinish = 15 * stepsPerSecond;

/**
 * Adds the next word at a random place. If another word is in the way, it waits for the next step.
 */
function launch(state: State): State {
  const { field, seed } = state.setup;
  const next = hasRoom(state) && deal(state);
  if (!next) return { ...state, due: 1 };
  const { item, place, deck, dealt } = next;
  const label = tidy(item.shown);
  const size = measure(label, field, item.picture);
  const x = (diceFor(seed, -1 - state.steps)(0, 1000) / 1000) * (field.width - size.width);
  const word = {
    ...size,
    id: state.launched + 1,
    label,
    answers: item.answers.map(answerKey),
    item,
    place,
    x,
    y: 0,
  };
  if (state.words.some((other) => crowds(word, other))) return { ...state, due: 1 };
  return {
    ...state,
    deck,
    dealt,
    words: [...state.words, word],
    launched: word.id,
    showsUntil: 0,
    due: state.due - 1,
  };
}

function land(state: State, word: Word): State {
  if (state.phase === "over") return state;
  const { label, item, place } = word;
  const isBegun = ({ answers }: Word): boolean =>
    answers.some((answer) => answer.startsWith(answerKey(state.typed)));
  const clearsText = state.typed !== "" && isBegun(word) && !state.words.some(isBegun);
  const next = {
    ...state,
    typed: clearsText ? "" : state.typed,
    cutOff: clearsText ? state.typed : undefined,
    events: withEvent(state, {
      type: "landed",
      ...(clearsText && { clearsText }),
      label,
      ...(item.note && { note: item.note }),
      ...centreOf(word),
    }),
    tallies: withTally(state, word, ({ landed }) => ({ landed: landed + 1 })),
    justLanded: [...state.justLanded.slice(-4), word],
    landedAt: state.steps,
  };
  if (state.setup.practice)
    return { ...next, deck: [...state.deck, place!], speed: speedAfterLanding(state) };
  return { ...next, lives: state.lives - 1, phase: state.lives > 1 ? state.phase : "over" };
}

/** Advances the game by one sixtieth of a second. */
export function step(state: State): State {
  const { rules, field, aimAssist, practice } = state.setup;
  const ramp = practice ? 0 : state.steps / stepsPerSecond / rules.rampTime;
  const pace = rules.pace * speedOf(state);
  // All words fall at one speed, so none can catch up with another.
  const drop = (field.height * pace * (1 + ramp / 2)) / rules.fallTime / stepsPerSecond;
  const fallen = state.words.map((word) => ({ ...word, y: word.y + drop }));
  const hasLanded = ({ y, height }: Word): boolean => y + height >= field.height;
  const held = followed(state);
  const target = held ? angleOf(held, state) : state.target;
  const moved: State = {
    ...state,
    steps: state.steps + 1,
    // Without aim assist, keep the pointer's angle to return to after following a word.
    target: aimAssist ? target : state.target,
    held: held?.id,
    angle: state.angle + Math.max(-turnPerStep, Math.min(turnPerStep, target - state.angle)),
    words: fallen.filter((word) => !hasLanded(word)),
    justLanded:
      state.typed || state.steps - state.landedAt < (state.cutOff ? slowFinish : lateAnswerSteps)
        ? state.justLanded
        : [],
    due: state.due + (pace * (1 + ramp)) / rules.interval / stepsPerSecond,
  };
  const next = fallen.filter(hasLanded).reduce(land, moved);
  // In a practice, launch the next word as soon as the field is empty.
  if (practice && next.words.length === 0 && next.phase === "playing") return launch({ ...next, due: 1 });
  return next.due >= 1 && next.phase === "playing" ? launch(next) : next;
}
