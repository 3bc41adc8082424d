// The scoring that the other engines share. It checks nothing, lays out no board and knows only A to Z.

export const initial = (players) => ({ scores: players.map(() => 0), current: 0, text: "", used: "" });
const next = ({ current, scores }) => (current + 1) % scores.length;

/** What a guess is worth, and whether the player goes on. */
function judgeGuess({ text, used }, letter) {
  if (used.includes(letter)) return { points: 0, goesOn: false };
  let count = 0;
  for (let at = text.indexOf(letter); at >= 0; at = text.indexOf(letter, at + 1)) count++;
  if (count === 0) return { points: -50, goesOn: false };
  return { points: "AEIOU".includes(letter) ? 0 : 50 * count, goesOn: true };
}

const solvePoints = ({ text }, attempt) => (attempt.toUpperCase() === text ? 300 : -200);

/** The moves as changes to a draft, which is how Redux Toolkit and boardgame.io take them. */
export const draftMoves = {
  startRound(state, { puzzle }) {
    state.text = puzzle.text.toUpperCase();
    state.used = "";
  },
  guessLetter(state, action) {
    const letter = action.letter.toUpperCase();
    const { points, goesOn } = judgeGuess(state, letter);
    state.scores[state.current] += points;
    state.used += letter;
    if (!goesOn) state.current = next(state);
  },
  solve(state, { text }) {
    state.scores[state.current] += solvePoints(state, text);
    state.current = next(state);
  },
};

function withPoints({ scores, current }, points) {
  if (points === 0) return scores;
  const added = scores.slice();
  added[current] += points;
  return added;
}

/** The same moves as a pure function. */
export function move(state, action) {
  const { scores, current, text, used } = state;
  switch (action.type) {
    case "startRound":
      return { scores, current, text: action.puzzle.text.toUpperCase(), used: "" };
    case "guessLetter": {
      const letter = action.letter.toUpperCase();
      const { points, goesOn } = judgeGuess(state, letter);
      return {
        scores: withPoints(state, points),
        current: goesOn ? current : next(state),
        text,
        used: used + letter,
      };
    }
    default:
      return { scores: withPoints(state, solvePoints(state, action.text)), current: next(state), text, used };
  }
}
