import { diceFor, pick } from "../random";
import { tidy } from "../text/capitalise";
import { angleTo, crowds, measure } from "./geometry";
import { comparable, type Item } from "./items";
import { stepsPerSecond, turnPerStep } from "./rules";
import { centreOf, withEvent, type State, type Word } from "./state";

/** The lowest word that is typed in full, else the lowest that starts with what is typed. */
function assistedTarget({ words, typed, target, setup }: State): number {
  const lowest = (test: (answer: string) => boolean): Word | undefined =>
    words.filter(({ answers }) => answers.some(test)).sort((a, b) => b.y + b.height - (a.y + a.height))[0];
  const word = lowest((answer) => answer === typed) ?? lowest((answer) => answer.startsWith(typed));
  if (!word) return target;
  const { x, y } = centreOf(word);
  return angleTo(x, y, setup.field);
}

function nextItem({ setup: { items, seed }, words, launched }: State): Item {
  const dice = diceFor(seed, launched);
  const draw = (): Item => (typeof items === "function" ? items(dice) : pick(items, dice));
  let item = draw();
  for (let tries = 0; tries < 3 && words.some(({ label }) => label === item.shown); tries++) item = draw();
  return item;
}

/** Adds the word that is due, unless the place that the dice chose is taken. Then it waits for the next step. */
function launch(state: State): State {
  const { field, seed } = state.setup;
  const { shown, answers, note } = nextItem(state);
  const label = tidy(shown);
  const size = measure(label, field);
  const x = (diceFor(seed, -1 - state.steps)(0, 1000) / 1000) * (field.width - size.width);
  const word = { ...size, id: state.launched + 1, label, answers: answers.map(comparable), note, x, y: 0 };
  if (state.words.some((other) => crowds(word, other))) return { ...state, due: 1 };
  return { ...state, words: [...state.words, word], launched: word.id, due: state.due - 1 };
}

function land(state: State, word: Word): State {
  if (state.phase === "over") return state;
  const lives = state.lives - 1;
  const events = withEvent(state, {
    type: "landed",
    label: word.label,
    ...(word.note && { note: word.note }),
    ...centreOf(word),
  });
  return { ...state, lives, events, phase: lives > 0 ? state.phase : "over" };
}

/** One sixtieth of a second. */
export function step(state: State): State {
  const { rules, field, aimAssist } = state.setup;
  const ramp = state.steps / stepsPerSecond / rules.rampTime;
  // All words fall at one speed, so none can catch up with another.
  const drop = (field.height * rules.pace * (1 + ramp / 2)) / rules.fallTime / stepsPerSecond;
  const fallen = state.words.map((word) => ({ ...word, y: word.y + drop }));
  const hasLanded = ({ y, height }: Word): boolean => y + height >= field.height;
  const target = aimAssist ? assistedTarget(state) : state.target;
  const moved: State = {
    ...state,
    steps: state.steps + 1,
    target,
    angle: state.angle + Math.max(-turnPerStep, Math.min(turnPerStep, target - state.angle)),
    words: fallen.filter((word) => !hasLanded(word)),
    due: state.due + (rules.pace * (1 + ramp)) / rules.interval / stepsPerSecond,
  };
  const next = fallen.filter(hasLanded).reduce(land, moved);
  return next.due >= 1 && next.phase === "playing" ? launch(next) : next;
}
