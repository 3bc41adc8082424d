import { expect, test } from "vitest";
import { drivenRoom } from "../../../../../tests/support/driven-room.js";
import { createMemoryStorage, createSession } from "../../index";
import { hostRoom, joinRoom } from "./index";

test("the first player stands in for an owner who has been gone a minute, until they are back", async () => {
  const build = { createMemoryStorage, createSession, hostRoom, joinRoom };
  const { clock, guests, join, room } = await drivenRoom(build, { hostless: true });
  room.open("a secret", "Ana");
  const ana = await join("Ana");
  for (const name of ["Ben", "Cy"]) await join(name);
  const standIns = () => ["Ben", "Cy"].filter((name) => guests.get(name).getSnapshot().owner);

  ana.isCut = true;
  ana.setLinked(false);
  room.left("Ana");
  await clock.pass(59_000);
  expect(standIns()).toEqual([]);
  // The room looks every few seconds.
  await clock.pass(10_000);
  expect(standIns()).toEqual(["Ben"]);
  ana.isCut = false;
  ana.setLinked(true);
  await clock.pass(300);
  expect([standIns(), Boolean(ana.getSnapshot().owner)]).toEqual([[], true]);
});
