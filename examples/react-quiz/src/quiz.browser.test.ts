import sirv from "sirv";
import { createServer } from "node:http";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { inRepo } from "../../../tests/support/browser.js";
import { violations } from "../../../tests/support/every-element";
import { useBrowser } from "../../../tests/support/game-page";

const world = useBrowser();

test("two teams play the React app to its end, through a reload", async () => {
  const server = createServer(sirv(inRepo("examples/react-quiz/dist")));
  onTestFinished(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const page = await world.open(`http://127.0.0.1:${server.address().port}/`);
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const scores = () => page.locator(".score").allTextContents();

  await press("Q");
  await page.getByLabel("Your answer").fill("no such bake");
  await page.keyboard.press("Enter");
  await expect.poll(scores).toEqual(["-50", "-200"]);
  expect(await violations(page)).toEqual([]);
  await page.reload();
  await page.getByRole("button", { name: "Q, missed" }).waitFor();
  for (const name of ["Give up", "Next bake", "Give up"]) await press(name);
  await page.getByText("No rosette tonight.").waitFor();
  await press("Bake again");
  await expect.poll(scores).toEqual(["0", "0"]);
});
