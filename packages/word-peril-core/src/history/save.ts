import { isObject, isWhole } from "../type-guards";
import { GameError } from "./error";

export function invalidSave(why: string): GameError {
  return new GameError("invalid-save", `This saved game cannot be opened: ${why}`);
}

/** Parses a save as far as its version, and refuses one from a later release. */
export function openSave(saved: string, version: number): Record<string, unknown> {
  let data: unknown;
  try {
    data = JSON.parse(saved);
  } catch {
    throw invalidSave("it is not JSON.");
  }
  if (!isObject(data) || !isWhole(data.version, 1)) throw invalidSave("it has no format version.");
  if (data.version > version) {
    throw new GameError(
      "newer-save",
      `This game was saved in format ${data.version} and this release reads up to ${version}. Upgrade to open it.`,
    );
  }
  return data;
}
