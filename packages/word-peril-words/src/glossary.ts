import file from "./glossary.json";
import { byLevel, type Levels } from "./levels";

/** Words that children know, longer by level, each with a model-written definition. */
export const glossary: Levels = byLevel<string>(file, (word, meaning) => ({
  shown: word,
  answers: [word],
  note: `${word}: ${meaning}`,
}));
