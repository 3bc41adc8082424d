import { byLevel, type Levels } from "./levels";
import file from "./trivia.json";

/** Model-written questions for children. An answer in words is also accepted with "a", "an" or "the". */
export const trivia: Levels = byLevel<string[]>(file, (question, answers) => ({
  shown: question,
  answers: answers.flatMap((answer) =>
    /^\d/.test(answer)
      ? answer
      : [answer, `${/^[aeiou]/i.test(answer) ? "an" : "a"} ${answer}`, `the ${answer}`],
  ),
  note: `${question} ${answers[0]}`,
}));
