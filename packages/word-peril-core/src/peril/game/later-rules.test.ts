import { expect, test, vi } from "vitest";
import { restoreGame, viewGame } from "../../index";

vi.mock("./rules", async (original) => {
  const rules = await original();
  return { ...rules, defaultRules: { ...rules.defaultRules, laterBonus: 0 } };
});

test("a save that is older than a rule still opens", () => {
  const saved =
    '{"version":1,"players":["Ana"],"rules":{"board":{"rows":4,"columns":14},"consonantPoints":50,"vowelPoints":0,"missPenalty":50,"solvePoints":300,"wrongSolvePenalty":200},"events":[{"type":"scoreAdjusted","player":0,"points":5}],"applied":1}';
  expect(viewGame(restoreGame(saved)).players).toEqual([{ name: "Ana", score: 5 }]);
});
