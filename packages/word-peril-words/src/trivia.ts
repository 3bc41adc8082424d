import { byLevel, type Levels } from "./levels";
import file from "./trivia.json";

/** Model-written questions for children. Each lists the ways that children answer it. */
export const trivia: Levels = byLevel<string[]>(file, (question, answers) => ({
  shown: question,
  answers,
  note: `${question} ${answers[0]}`,
}));
