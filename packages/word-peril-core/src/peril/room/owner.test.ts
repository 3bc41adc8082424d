import { expect, test } from "vitest";
import { drivenClock } from "../../../../../tests/support/driven-clock.js";
import { createSession } from "../../index";
import { hostRoom, joinRoom } from "./index";

test("the first player stands in for an owner who has been gone a minute, until they are back", async () => {
  const [clock, phones, cutOff] = [drivenClock(), {}, new Set()];
  const puzzleset = { title: "Desk", puzzles: [{ clue: "Thing", text: "pen" }] };
  const session = createSession({ ...clock, puzzleset, hostless: true });
  const send = (text, to) => queueMicrotask(() => phones[to].receive(text));
  const host = await hostRoom({ ...clock, session, send });
  host.open("s".repeat(20), "Ana");
  for (const name of ["Ana", "Ben", "Cy"]) {
    phones[name] = joinRoom({
      ...clock,
      send: (text) => queueMicrotask(() => cutOff.has(name) || host.receive(name, text)),
    });
    phones[name].join({ name });
    await clock.pass(300);
  }
  const standIns = () => ["Ben", "Cy"].filter((name) => phones[name].getSnapshot().owner);

  cutOff.add("Ana");
  phones.Ana.setLinked(false);
  host.left("Ana");
  await clock.pass(59_000);
  expect(standIns()).toEqual([]);
  // The room looks every few seconds.
  await clock.pass(10_000);
  expect(standIns()).toEqual(["Ben"]);
  cutOff.clear();
  phones.Ana.setLinked(true);
  await clock.pass(300);
  expect([standIns(), Boolean(phones.Ana.getSnapshot().owner)]).toEqual([[], true]);
});
