import { isObject, isText } from "../../type-guards";
import type { PlayerSetup } from "./events";

export const isOptionalId = (id: unknown): id is string | undefined =>
  id === undefined || (isText(id) && id !== "");

export const isPlayerSetup = (player: unknown): player is PlayerSetup =>
  isText(player) || (isObject(player) && isText(player.name) && isOptionalId(player.id));

export const nameOf = (player: PlayerSetup): string => (isText(player) ? player : player.name);

export const idOf = (player: PlayerSetup): string | undefined => (isText(player) ? undefined : player.id);
