import type { SessionCommand, SessionSnapshot } from "word-peril-core";
import type { Button } from "../shared/controls";
import type { Desk, PanelName } from "./desk";
import type { GameStrings } from "./strings";

type Label = {
  [Name in keyof GameStrings]: GameStrings[Name] extends string ? Name : never;
}[keyof GameStrings];

export interface Command {
  label: Label;
  /** The first is the one shown on the button. */
  keys: string[];
  screens: SessionSnapshot["screen"][];
  /** Tools go in the small row at the top. */
  kind?: "primary" | "tool";
  run: SessionCommand | PanelName | ((desk: Desk) => void);
  isOffered?(desk: Desk): boolean;
  isDisabled?(desk: Desk): boolean;
}

export const mostPlayers = 8;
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
    run: { type: "showScreen", screen: "players" },
    isDisabled: ({ snapshot, loader }) => !snapshot.set?.left || loader.isLoading,
  },
  { label: "load", keys: ["L"], screens: ["setup"], run: (desk) => desk.pickFiles() },
  { label: "editor", keys: ["E"], screens: ["setup"], run: "editor" },
  {
    label: "defaultSet",
    keys: ["D"],
    screens: ["setup"],
    run: ({ loader }) => loader.useDefault(),
    isOffered: ({ snapshot }) => snapshot.set?.chosen === true,
  },
  {
    label: "reset",
    keys: ["R"],
    screens: ["setup"],
    run: { type: "resetPlayed" },
    isDisabled: ({ snapshot }) => !snapshot.set,
  },
  { label: "rules", keys: ["H"], screens: ["setup"], run: "rules" },
  { label: "settings", keys: ["S"], screens: ["setup"], run: "settings" },

  { label: "start", keys: ["Enter"], screens: ["players"], kind: "primary", run: { type: "startGame" } },
  {
    label: "addPlayer",
    keys: [],
    screens: ["players"],
    run: ({ send, snapshot }) =>
      send({ type: "chooseSettings", settings: { players: [...nameFields(snapshot), ""] } }),
    isOffered: ({ snapshot }) => nameFields(snapshot).length < mostPlayers,
  },
  { label: "back", keys: ["Escape"], screens: ["players"], run: { type: "showScreen", screen: "setup" } },

  { label: "nextRound", keys: ["N"], screens: ["scores"], kind: "primary", run: { type: "nextRound" } },
  {
    label: "oneMore",
    keys: ["Y"],
    screens: ["scores"],
    run: { type: "nextRound", force: true },
    isOffered: ({ snapshot }) => snapshot.notice?.code === "time-short",
  },
  { label: "endGame", keys: ["Escape"], screens: ["scores"], run: { type: "endGame" } },

  { label: "right", keys: ["Shift+ArrowUp"], screens: ["round"], run: { type: "judgeSolve", correct: true } },
  {
    label: "wrong",
    keys: ["Shift+ArrowDown"],
    screens: ["round"],
    run: { type: "judgeSolve", correct: false },
  },
  { label: "pass", keys: ["Shift+ArrowRight"], screens: ["round"], run: { type: "passTurn" } },
  { label: "skip", keys: ["Shift+End"], screens: ["round"], run: { type: "skipRound" } },

  {
    label: "newGame",
    keys: ["Enter", "Escape"],
    screens: ["results"],
    kind: "primary",
    run: { type: "closeGame" },
  },

  {
    label: "undo",
    keys: ["Ctrl+Z", "Pause"],
    screens: ["setup", ...inGame, "results"],
    run: { type: "undo" },
    isOffered: ({ snapshot }) => snapshot.canUndo || snapshot.screen !== "setup",
    isDisabled: ({ snapshot }) => !snapshot.canUndo,
  },
  {
    label: "redo",
    keys: ["Ctrl+Shift+Z", "Shift+Pause"],
    screens: inGame,
    run: { type: "redo" },
    isDisabled: ({ snapshot }) => !snapshot.canRedo,
  },

  {
    label: "pauseClock",
    keys: ["F4"],
    screens: inGame,
    kind: "tool",
    run: { type: "pauseClock" },
    isOffered: ({ snapshot }) => snapshot.clock?.running === true,
  },
  {
    label: "resumeClock",
    keys: ["F4"],
    screens: inGame,
    kind: "tool",
    run: { type: "resumeClock" },
    isOffered: ({ snapshot }) => snapshot.clock?.paused === true,
  },
  { label: "correct", keys: ["F2"], screens: inGame, kind: "tool", run: "corrections" },
  { label: "log", keys: ["F8"], screens: [...inGame, "results"], kind: "tool", run: "log" },
  {
    label: "mute",
    keys: ["F9"],
    screens: everywhere,
    kind: "tool",
    run: { type: "chooseSettings", settings: { sound: false } },
    isOffered: ({ snapshot }) => snapshot.settings.sound,
  },
  {
    label: "unmute",
    keys: ["F9"],
    screens: everywhere,
    kind: "tool",
    run: { type: "chooseSettings", settings: { sound: true } },
    isOffered: ({ snapshot }) => !snapshot.settings.sound,
  },
  {
    label: "fullScreen",
    keys: [],
    screens: everywhere,
    kind: "tool",
    run: (desk) => desk.toggleFullScreen(),
    isOffered: () => document.fullscreenEnabled,
  },
  {
    label: "projector",
    keys: [],
    screens: everywhere,
    kind: "tool",
    run: (desk) => desk.openProjector?.(),
    isOffered: (desk) => desk.openProjector !== undefined && !desk.isWatched,
  },
  { label: "settings", keys: [], screens: inGame, kind: "tool", run: "settings" },
  { label: "endGame", keys: [], screens: ["round"], kind: "tool", run: { type: "endGame" } },
];

/** What works now. The same table serves the keys and the buttons, so the two cannot disagree. */
export function offeredCommands(desk: Desk): Command[] {
  return commands.filter(
    ({ screens, isOffered }) => screens.includes(desk.snapshot.screen) && (isOffered?.(desk) ?? true),
  );
}

export function runCommand({ run, isDisabled }: Command, desk: Desk): void {
  if (isDisabled?.(desk)) return;
  desk.refocus();
  if (typeof run === "function") run(desk);
  else if (typeof run === "string") desk.openPanel(run);
  else desk.send(run);
}

export function commandButton(command: Command, desk: Desk): Button {
  const [chord] = command.keys;
  return {
    label: desk.strings[command.label],
    press: () => runCommand(command, desk),
    key: chord ? { chord, shown: desk.strings.key(chord) } : undefined,
    primary: command.kind === "primary",
    disabled: command.isDisabled?.(desk),
  };
}
