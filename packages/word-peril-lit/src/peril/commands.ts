import { limits, type SessionSnapshot, type SettingsChange } from "word-peril-core";
import { button } from "../stage/controls";
import { nameFields, sharedNameField } from "./names";
import type { HostCommand, HostScene, HostSnapshot, PanelName } from "./scene";
import type { FirstStrings } from "./strings";
import { filledBoard, mayPlay } from "./turn";

type Label = {
  [Name in keyof FirstStrings]: FirstStrings[Name] extends string ? Name : never;
}[keyof FirstStrings];

/** A session's screen, or a round in which a player is filling the tiles. */
type Place = SessionSnapshot["screen"] | "filling";
type Test = (snapshot: HostSnapshot, scene: HostScene) => unknown;

export interface Command {
  label: Label;
  /** The first is the one shown on the button. */
  keys?: string[];
  at: Place[];
  kind?: "primary" | "menu";
  sends: HostCommand | ((scene: HostScene) => HostCommand);
  isOffered?: Test;
  isDisabled?: Test;
}

const open = (panel: PanelName): HostCommand => ({ type: "openPanel", panel });
const choose = (settings: SettingsChange): HostCommand => ({ type: "chooseSettings", settings });

const inGame: Place[] = ["scores", "round"];
const everywhere: Place[] = ["setup", "players", ...inGame, "filling", "results"];

const hostless: Test = ({ settings }) => settings.hostless;
const hosted: Test = ({ settings }) => !settings.hostless;
const ownsThePage: Test = ({ isForVisitors }) => !isForVisitors;
const mustWait: Test = (_, scene) => !mayPlay(scene);
const hasNotBegun: Test = ({ round, canUndo, canRedo }) => round === 0 && !canUndo && !canRedo;

export function isTimeShort({ clock, round, set }: SessionSnapshot): boolean {
  return Boolean(clock && round && set?.left && clock.secondsLeft <= limits.shortTime);
}

// In a round every letter is a guess, so the host's powers are on keys that are hard to hit by accident.
// prettier-ignore
const commands: Command[] = [
  { label: "goOn", keys: ["Enter"], at: ["setup"], kind: "primary", sends: { type: "showScreen", screen: "players" },
    isDisabled: ({ set, isLoading, settings }) => !(settings.hostless ? set?.total : set?.left) || isLoading },
  { label: "load", keys: ["L"], at: ["setup"], sends: { type: "pickFiles" }, isOffered: ownsThePage },
  { label: "editor", keys: ["E"], at: ["setup"], sends: open("editor"), isOffered: ownsThePage },
  { label: "builtIn", keys: ["B"], at: ["setup"], kind: "menu", sends: open("builtIn"), isOffered: ownsThePage },
  { label: "defaultSet", keys: ["D"], at: ["setup"], sends: { type: "useDefaultSet" },
    isOffered: ({ set }) => set?.chosen },
  { label: "reset", keys: ["R"], at: ["setup"], sends: { type: "resetPlayed" }, isOffered: ownsThePage,
    isDisabled: ({ set }) => !set },
  { label: "rules", keys: ["H"], at: ["setup"], sends: open("rules") },
  { label: "settings", keys: ["S"], at: ["setup"], sends: open("settings"), isOffered: ownsThePage },
  { label: "pastGames", keys: ["G"], at: ["setup"], sends: open("pastGames") },

  { label: "start", keys: ["Enter"], at: ["players"], kind: "primary", sends: { type: "startGame" },
    isDisabled: sharedNameField },
  { label: "addPlayer", at: ["players"], sends: { type: "addNameField" },
    isOffered: (now) => nameFields(now).length + (now.settings.computers?.length ?? 0) < limits.players },
  { label: "invite", at: ["setup", "players"], sends: open("invite"), isOffered: ({ hasServer }) => hasServer },
  { label: "back", keys: ["Escape"], at: ["players"], sends: { type: "showScreen", screen: "setup" } },

  { label: "nextRound", keys: ["N"], at: ["scores"], kind: "primary", sends: { type: "nextRound" },
    isOffered: (now) => !isTimeShort(now) },
  { label: "oneMore", keys: ["Y"], at: ["scores"], sends: { type: "nextRound", force: true }, isOffered: isTimeShort },
  { label: "endGame", keys: ["Escape"], at: ["scores"], sends: { type: "endGame" } },
  { label: "backToNames", keys: ["Ctrl+Z", "Pause", "Backspace"], at: ["scores"], sends: { type: "cancelGame" },
    isOffered: hasNotBegun },

  { label: "spin", keys: ["Space"], at: ["round"], kind: "primary", sends: { type: "spin" },
    isOffered: (_, { look }) => look?.canSpin !== undefined,
    isDisabled: (_, scene) => !scene.look!.canSpin || !mayPlay(scene) },
  { label: "solve", keys: ["Enter"], at: ["round"], sends: { type: "fill", letters: "" }, isOffered: hostless,
    isDisabled: mustWait },
  { label: "right", keys: ["Shift+ArrowUp"], at: ["round"], sends: { type: "judgeSolve", correct: true },
    isOffered: hosted, isDisabled: mustWait },
  { label: "wrong", keys: ["Shift+ArrowDown"], at: ["round"], sends: { type: "judgeSolve", correct: false },
    isOffered: hosted, isDisabled: mustWait },
  { label: "pass", keys: ["Shift+ArrowRight"], at: ["round"], sends: { type: "passTurn" },
    isOffered: ({ settings, view }) => !settings.hostless || view!.players.length > 1, isDisabled: mustWait },
  { label: "skip", keys: ["Shift+End"], at: ["round"], kind: "menu", sends: { type: "skipRound" }, isOffered: hosted },
  { label: "giveUp", at: ["round"], kind: "menu", sends: { type: "skipRound" }, isOffered: hostless,
    isDisabled: mustWait },

  { label: "submit", keys: ["Enter"], at: ["filling"], kind: "primary",
    sends: (scene) => ({ type: "solve", text: filledBoard(scene)! }), isDisabled: (_, scene) => !filledBoard(scene) },
  { label: "erase", keys: ["Backspace"], at: ["filling"],
    sends: ({ filling }) => ({ type: "fill", letters: filling!.slice(0, -1) }) },
  { label: "cancel", keys: ["Escape"], at: ["filling"], sends: { type: "fill" } },

  { label: "newGame", keys: ["Enter", "Escape"], at: ["results"], kind: "primary", sends: { type: "closeGame" },
    isOffered: hosted },
  { label: "playAgain", keys: ["Enter"], at: ["results"], kind: "primary", sends: { type: "closeGame" },
    isOffered: hostless },
  { label: "copy", keys: ["C"], at: ["results"], sends: { type: "output", to: "copy" } },
  { label: "printResults", keys: ["P"], at: ["results"], sends: { type: "output", to: "printResults" } },
  { label: "saveCsv", keys: ["S"], at: ["results"], sends: { type: "output", to: "saveCsv" } },

  { label: "undo", keys: ["Ctrl+Z", "Pause"], at: ["setup"], sends: { type: "undo" }, isOffered: (now) => now.canUndo },
  { label: "undo", keys: ["Ctrl+Z", "Pause"], at: [...inGame, "results"], sends: { type: "undo" },
    isOffered: (now, scene) => hosted(now, scene) && !hasNotBegun(now, scene), isDisabled: (now) => !now.canUndo },
  { label: "redo", keys: ["Ctrl+Shift+Z", "Shift+Pause"], at: inGame, kind: "menu", sends: { type: "redo" },
    isOffered: hosted, isDisabled: ({ canRedo }) => !canRedo },

  { label: "pauseClock", keys: ["F4"], at: inGame, kind: "menu", sends: { type: "pauseClock" },
    isOffered: ({ clock }) => clock?.running },
  { label: "resumeClock", keys: ["F4"], at: inGame, kind: "menu", sends: { type: "resumeClock" },
    isOffered: ({ clock }) => clock?.paused },
  { label: "correct", keys: ["F2"], at: inGame, kind: "menu", sends: open("corrections"), isOffered: hosted },
  { label: "invite", at: [...inGame, "results"], kind: "menu", sends: open("invite"),
    isOffered: ({ hasServer }) => hasServer },
  { label: "log", keys: ["F8"], at: [...inGame, "results"], kind: "menu", sends: open("log") },
  { label: "rules", at: ["players", ...inGame], kind: "menu", sends: open("rules") },
  { label: "pastGames", at: ["players", "results"], kind: "menu", sends: open("pastGames") },
  { label: "mute", keys: ["F9"], at: everywhere, kind: "menu", sends: choose({ sound: false }),
    isOffered: ({ settings }) => settings.sound },
  { label: "unmute", keys: ["F9"], at: everywhere, kind: "menu", sends: choose({ sound: true }),
    isOffered: ({ settings }) => !settings.sound },
  { label: "fullScreen", at: everywhere, kind: "menu", sends: { type: "toggleFullScreen" },
    isOffered: () => document.fullscreenEnabled },
  { label: "projector", at: everywhere, kind: "menu", sends: { type: "openProjector" },
    isOffered: ({ projector }) => projector === "closed" || projector === "blocked" },
  { label: "settings", at: inGame, kind: "menu", sends: open("settings"), isOffered: hosted },
  { label: "endGame", at: ["round"], kind: "menu", sends: { type: "endGame" } },
];

export const commandChords = commands.flatMap(({ keys = [] }) => keys);

export const placeOf = ({ snapshot, filling }: HostScene): Place =>
  filling === undefined ? snapshot.screen : "filling";

/** What works now. The same table serves the keys and the buttons, so the two cannot disagree. */
export function offeredCommands(scene: HostScene): Command[] {
  return commands.filter(
    ({ at, isOffered }) => at.includes(placeOf(scene)) && (!isOffered || isOffered(scene.snapshot, scene)),
  );
}

export function runCommand({ sends, isDisabled }: Command, scene: HostScene): void {
  if (!isDisabled?.(scene.snapshot, scene)) scene.send(typeof sends === "function" ? sends(scene) : sends);
}

/** The buttons of the menu, or of the screen. */
export function commandButtons(scene: HostScene, inMenu: boolean): unknown {
  const offered = offeredCommands(scene);
  // Each command keeps its place in the list, so that a focused button never becomes another.
  return commands.map((command) => {
    if (!offered.includes(command) || (command.kind === "menu") !== inMenu) return undefined;
    const { label, keys: [chord] = [], kind, isDisabled } = command;
    return button({
      name: label,
      label: scene.strings[label],
      press: () => runCommand(command, scene),
      key: chord ? { chord, shown: scene.strings.key(chord) } : undefined,
      primary: kind === "primary",
      disabled: Boolean(isDisabled?.(scene.snapshot, scene)),
      repeats: label === "erase",
    });
  });
}
