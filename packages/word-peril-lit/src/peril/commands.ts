import { limits, type SessionSnapshot } from "word-peril-core";
import type { Button } from "../stage/controls";
import type { HostCommand, HostScene, HostSnapshot, PanelName } from "./scene";
import type { Strings } from "./strings";

type Label = {
  [Name in keyof Strings]: Strings[Name] extends string ? Name : never;
}[keyof Strings];

export interface Command {
  label: Label;
  /** The first is the one shown on the button. */
  keys: string[];
  screens: SessionSnapshot["screen"][];
  /** Tools go in the small row at the top. */
  kind?: "primary" | "tool";
  sends: HostCommand | ((snapshot: HostSnapshot) => HostCommand);
  isOffered?(snapshot: HostSnapshot): boolean;
  isDisabled?(snapshot: HostSnapshot): boolean;
}

const open = (panel: PanelName): HostCommand => ({ type: "openPanel", panel });

const inGame: Command["screens"] = ["scores", "round"];

const everywhere: Command["screens"] = ["setup", "players", ...inGame, "results"];

export function nameFields({ settings: { players } }: SessionSnapshot): string[] {
  return Array.from({ length: Math.max(3, players.length) }, (_, index) => players[index] ?? "");
}

// In a round every letter is a guess, so the host's powers are on keys that are hard to hit by accident.
const commands: Command[] = [
  {
    label: "goOn",
    keys: ["Enter"],
    screens: ["setup"],
    kind: "primary",
    sends: { type: "showScreen", screen: "players" },
    isDisabled: ({ set, isLoading }) => !set?.left || isLoading,
  },
  { label: "load", keys: ["L"], screens: ["setup"], sends: { type: "pickFiles" } },
  { label: "editor", keys: ["E"], screens: ["setup"], sends: open("editor") },
  {
    label: "defaultSet",
    keys: ["D"],
    screens: ["setup"],
    sends: { type: "useDefaultSet" },
    isOffered: (snapshot) => snapshot.set?.chosen === true,
  },
  {
    label: "reset",
    keys: ["R"],
    screens: ["setup"],
    sends: { type: "resetPlayed" },
    isDisabled: (snapshot) => !snapshot.set,
  },
  { label: "rules", keys: ["H"], screens: ["setup"], sends: open("rules") },
  { label: "settings", keys: ["S"], screens: ["setup"], sends: open("settings") },

  { label: "start", keys: ["Enter"], screens: ["players"], kind: "primary", sends: { type: "startGame" } },
  {
    label: "addPlayer",
    keys: [],
    screens: ["players"],
    sends: (snapshot) => ({ type: "chooseSettings", settings: { players: [...nameFields(snapshot), ""] } }),
    isOffered: (snapshot) => nameFields(snapshot).length < limits.players,
  },
  { label: "back", keys: ["Escape"], screens: ["players"], sends: { type: "showScreen", screen: "setup" } },

  { label: "nextRound", keys: ["N"], screens: ["scores"], kind: "primary", sends: { type: "nextRound" } },
  {
    label: "oneMore",
    keys: ["Y"],
    screens: ["scores"],
    sends: { type: "nextRound", force: true },
    isOffered: (snapshot) => snapshot.notice?.code === "time-short",
  },
  { label: "endGame", keys: ["Escape"], screens: ["scores"], sends: { type: "endGame" } },

  {
    label: "right",
    keys: ["Shift+ArrowUp"],
    screens: ["round"],
    sends: { type: "judgeSolve", correct: true },
  },
  {
    label: "wrong",
    keys: ["Shift+ArrowDown"],
    screens: ["round"],
    sends: { type: "judgeSolve", correct: false },
  },
  { label: "pass", keys: ["Shift+ArrowRight"], screens: ["round"], sends: { type: "passTurn" } },
  { label: "skip", keys: ["Shift+End"], screens: ["round"], sends: { type: "skipRound" } },

  {
    label: "newGame",
    keys: ["Enter", "Escape"],
    screens: ["results"],
    kind: "primary",
    sends: { type: "closeGame" },
  },

  {
    label: "undo",
    keys: ["Ctrl+Z", "Pause"],
    screens: ["setup", ...inGame, "results"],
    sends: { type: "undo" },
    isOffered: (snapshot) => snapshot.canUndo || snapshot.screen !== "setup",
    isDisabled: (snapshot) => !snapshot.canUndo,
  },
  {
    label: "redo",
    keys: ["Ctrl+Shift+Z", "Shift+Pause"],
    screens: inGame,
    sends: { type: "redo" },
    isDisabled: (snapshot) => !snapshot.canRedo,
  },

  {
    label: "pauseClock",
    keys: ["F4"],
    screens: inGame,
    kind: "tool",
    sends: { type: "pauseClock" },
    isOffered: (snapshot) => snapshot.clock?.running === true,
  },
  {
    label: "resumeClock",
    keys: ["F4"],
    screens: inGame,
    kind: "tool",
    sends: { type: "resumeClock" },
    isOffered: (snapshot) => snapshot.clock?.paused === true,
  },
  { label: "correct", keys: ["F2"], screens: inGame, kind: "tool", sends: open("corrections") },
  { label: "log", keys: ["F8"], screens: [...inGame, "results"], kind: "tool", sends: open("log") },
  {
    label: "mute",
    keys: ["F9"],
    screens: everywhere,
    kind: "tool",
    sends: { type: "chooseSettings", settings: { sound: false } },
    isOffered: (snapshot) => snapshot.settings.sound,
  },
  {
    label: "unmute",
    keys: ["F9"],
    screens: everywhere,
    kind: "tool",
    sends: { type: "chooseSettings", settings: { sound: true } },
    isOffered: (snapshot) => !snapshot.settings.sound,
  },
  {
    label: "fullScreen",
    keys: [],
    screens: everywhere,
    kind: "tool",
    sends: { type: "toggleFullScreen" },
    isOffered: () => document.fullscreenEnabled,
  },
  {
    label: "projector",
    keys: [],
    screens: everywhere,
    kind: "tool",
    sends: { type: "openProjector" },
    isOffered: ({ projector }) => projector === "closed" || projector === "blocked",
  },
  { label: "settings", keys: [], screens: inGame, kind: "tool", sends: open("settings") },
  { label: "endGame", keys: [], screens: ["round"], kind: "tool", sends: { type: "endGame" } },
];

export const commandChords = commands.flatMap(({ keys }) => keys);

/** What works now. The same table serves the keys and the buttons, so the two cannot disagree. */
export function offeredCommands(snapshot: HostSnapshot): Command[] {
  return commands.filter(
    ({ screens, isOffered }) => screens.includes(snapshot.screen) && (isOffered?.(snapshot) ?? true),
  );
}

export function runCommand({ sends, isDisabled }: Command, { snapshot, send }: HostScene): void {
  if (!isDisabled?.(snapshot)) send(typeof sends === "function" ? sends(snapshot) : sends);
}

export function commandButton(command: Command, scene: HostScene): Button {
  const [chord] = command.keys;
  return {
    label: scene.strings[command.label],
    press: () => runCommand(command, scene),
    key: chord ? { chord, shown: scene.strings.key(chord) } : undefined,
    primary: command.kind === "primary",
    disabled: command.isDisabled?.(scene.snapshot),
  };
}
