import { expect, test } from "vitest";
import { contract } from "./contract.js";
import { everyText } from "./draw.js";

export const four = (make) => Promise.all(Array.from({ length: 4 }, make));

export function conforms({ run, drawTogether }) {
  test.each(Object.keys(contract))("%s", async (name) => {
    expect(await run(name)).toEqual(contract[name].gives);
  });
  test("four that draw from one set at once get each puzzle once", async () => {
    expect((await drawTogether()).flat().sort()).toEqual(everyText);
  });
}
