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
  const context = await world.context();
  await context.clock.install();
  await context.addInitScript(
    () =>
      (Math.random = (
        (usual) => () =>
          0.51 + usual() / 10
      )(Math.random)),
  );
  const page = await world.open(`http://127.0.0.1:${server.address().port}/`, context);
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const says = (text) => page.getByRole("status").getByText(text).waitFor();

  await says("Team Whisk: spin or solve.");
  await page.getByRole("timer").waitFor();
  await press("Spin");
  await context.clock.fastForward(2500);
  await says("Team Whisk spins: A cream tea");
  expect(await page.locator("[part=wedge]").innerText()).toBe("A cream tea");
  await press("Q");
  await page.getByRole("textbox", { name: "Solve" }).fill("no such bake");
  await page.keyboard.press("Enter");
  await says("That is not it, Team Spoon.");
  expect(await violations(page)).toEqual([]);
  await page.reload();
  await page.getByRole("button", { name: "Q, missed" }).waitFor();
  for (const name of ["Give up", "Next bake", "Give up"]) await press(name);
  await says("Nobody wins");
  await press("Bake again");
  await says("Team Whisk: spin or solve.");
});
