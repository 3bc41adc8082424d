import { type SessionCommand, type SessionSnapshot, solveInPlace } from "word-peril-core";
import type { PerilStrings } from "../../locales/en";
import { textOf } from "../../locales/own-strings";
import type { Button } from "../../stage/controls";
import { endedGame, type ResultsOutput } from "./ended-game";
import { type DialogName, type HostScene, nameFields, type Scene, typesWhole } from "./scene";

type Label = {
  [Name in keyof PerilStrings]: PerilStrings[Name] extends string ? Name : never;
}[keyof PerilStrings];

/** A session's screen, or a round in which a player is filling the tiles. */
type Screen = SessionSnapshot["screen"] | "filling";
type Sent = Parameters<Scene["send"]>[0];

interface Command {
  label: Label;
  /** The first is the one shown on the button. */
  keys?: string[];
  at: Screen[];
  /** Where the button goes. `puzzles` puts it under the first question of set-up. */
  kind?: "primary" | "menu" | "puzzles";
  /** The session command whose availability decides whether the button is shown and enabled. */
  needs?: string;
  /** Returns a command to send, a function to call, or nothing to hide the button. The default is `needs`. */
  does?(scene: HostScene): Sent | (() => unknown) | false | undefined;
}

const inGame: Screen[] = ["scores", "round"];
const everywhere: Screen[] = ["setup", "players", ...inGame, "filling", "results"];
const open =
  (name: DialogName, isWanted: (scene: HostScene) => unknown = () => true): Command["does"] =>
  (scene) =>
    Boolean(isWanted(scene)) && (() => scene.dialogs.open(name));
const output =
  (to: ResultsOutput): Command["does"] =>
  (scene) =>
  () =>
    scene.page.output(to, endedGame(scene));
const hosted = ({ snapshot }: HostScene): boolean => !snapshot.settings.hostless;
// A dialog or a spin pauses play only until it ends, so neither needs a button to resume.
const isPaused = ({ snapshot: { holds = [] } }: HostScene): boolean =>
  holds.some((hold) => hold !== "dialog" && hold !== "spin");
const offersToday = ({ snapshot: { daily } }: HostScene): boolean => daily?.date !== daily?.today;
const isCard = ({ snapshot }: HostScene): boolean =>
  Boolean(snapshot.daily) && snapshot.view?.players.length === 1;
const hasPastGames = ({ session, snapshot }: HostScene): unknown =>
  session.pastGames && snapshot.hasPastGames;
const goOn: Command["does"] = ({ place, page, send }) =>
  (place === "onServer" && page.playOnline) ||
  (() => {
    send({ type: "showScreen", screen: "players" });
    if (place === "onPhones") page.invite?.();
  });
const withSound =
  (sound: boolean): Command["does"] =>
  ({ snapshot }) =>
    snapshot.settings.sound !== sound && { type: "chooseSettings", settings: { sound } };

// In a round every letter is a guess, so the host's powers are on keys that are hard to hit by accident.
// prettier-ignore
const commands: Command[] = [
  { label: "goOn", keys: ["Enter"], at: ["setup"], kind: "primary", needs: "showScreen", does: goOn },
  { label: "load", keys: ["L"], at: ["setup"], kind: "puzzles", needs: "chooseFiles", does: ({ page }) => page.pickFiles },
  { label: "editor", keys: ["E"], at: ["setup"], kind: "puzzles", needs: "chooseList", does: ({ page }) => page.openEditor },
  { label: "builtIn", keys: ["B"], at: ["setup"], kind: "puzzles", needs: "choosePuzzleset", does: open("builtIn") },
  { label: "defaultSet", keys: ["D"], at: ["setup"], kind: "menu", needs: "choosePuzzleset",
    does: ({ snapshot }) => snapshot.set?.chosen && { type: "choosePuzzleset" } },
  { label: "reset", keys: ["R"], at: ["setup"], kind: "puzzles", needs: "resetPlayed" },
  { label: "yourShow", keys: ["Y"], at: ["setup"], needs: "chooseFiles", does: open("yourShow") },
  { label: "projector", at: ["setup"], does: ({ page }) => page.openProjector },
  { label: "rules", keys: ["H"], at: ["setup"], kind: "menu", does: open("rules") },
  { label: "settings", keys: ["S"], at: ["setup"], kind: "menu", does: open("settings", ({ snapshot }) => !snapshot.settings.forVisitors && !snapshot.locked) },
  { label: "pastGames", keys: ["G"], at: ["setup"], kind: "menu", does: open("pastGames", hasPastGames) },

  { label: "start", keys: ["Enter"], at: ["players"], kind: "primary", needs: "startGame" },
  { label: "addPlayer", at: ["players"], does: ({ snapshot, page }) =>
    nameFields(snapshot).length + snapshot.settings.computers.length < snapshot.seats && page.addNameField },
  { label: "invite", at: ["players"], does: ({ page }) => page.invite },
  { label: "back", keys: ["Escape"], at: ["players"], does: () => ({ type: "showScreen", screen: "setup" }) },

  { label: "nextRound", keys: ["N"], at: ["scores"], kind: "primary", needs: "nextRound",
    does: ({ snapshot }) => !snapshot.isTimeShort && { type: "nextRound" } },
  { label: "oneMore", keys: ["Y"], at: ["scores"], needs: "nextRound",
    does: ({ snapshot }) => snapshot.isTimeShort && { type: "nextRound", force: true } },
  { label: "endGame", keys: ["Escape"], at: ["scores"], needs: "endGame" },
  { label: "backToNames", keys: ["Ctrl+Z", "Pause", "Backspace"], at: ["scores"], needs: "cancelGame" },

  { label: "goOnNow", keys: ["F4"], at: inGame, kind: "primary", needs: "resumeClock", does: (scene) => isPaused(scene) && { type: "resumeClock" } },
  { label: "solve", keys: ["Enter"], at: ["round"], needs: "solve", does: (scene) => !hosted(scene) && !typesWhole(scene) && { type: "fill", letters: "" } },
  { label: "right", keys: ["Shift+ArrowUp"], at: ["round"], needs: "judgeSolve", does: () => ({ type: "judgeSolve", correct: true }) },
  { label: "wrong", keys: ["Shift+ArrowDown"], at: ["round"], needs: "judgeSolve", does: () => ({ type: "judgeSolve", correct: false }) },
  { label: "pass", keys: ["Shift+ArrowRight"], at: ["round"], needs: "passTurn" },
  { label: "skip", keys: ["Shift+End"], at: ["round"], kind: "menu", needs: "skipRound", does: (scene) => hosted(scene) && { type: "skipRound" } },
  { label: "giveUp", at: ["round"], kind: "menu", needs: "skipRound", does: (scene) => !hosted(scene) && { type: "skipRound" } },

  { label: "newGame", keys: ["Enter", "Escape"], at: ["results"], kind: "primary", does: (scene) => hosted(scene) && { type: "closeGame" } },
  { label: "playAgain", keys: ["Enter"], at: ["results"], kind: "primary", does: (scene) => !hosted(scene) && !offersToday(scene) && { type: "closeGame" } },
  { label: "playToday", keys: ["Enter"], at: ["setup", "results"], kind: "primary", needs: "playDay",
    does: (scene) => !hosted(scene) && (offersToday(scene) || !scene.snapshot.view) && { type: "playDay", date: scene.snapshot.daily!.today } },
  { label: "pastDays", keys: ["D"], at: ["setup", "results"], needs: "playDay", does: open("pastDays") },
  { label: "report", keys: ["R"], at: ["results"], does: open("report", ({ hasReport, session }) => session.getGame && hasReport) },
  { label: "toClassRecord", at: ["results"], does: ({ hasReport, page }) => hasReport && page.addToClass },
  { label: "copy", keys: ["C"], at: ["results"], does: output("copy") },
  { label: "printResults", keys: ["P"], at: ["results"], does: (scene) => !isCard(scene) && output("printResults")!(scene) },
  { label: "saveCsv", keys: ["S"], at: ["results"], does: (scene) => !isCard(scene) && output("saveCsv")!(scene) },

  { label: "undo", keys: ["Ctrl+Z", "Pause"], at: ["setup", ...inGame, "results"], needs: "undo" },
  { label: "redo", keys: ["Ctrl+Shift+Z", "Shift+Pause"], at: inGame, kind: "menu", needs: "redo" },
  { label: "pauseClock", keys: ["F4"], at: inGame, kind: "menu", needs: "pauseClock" },
  { label: "resumeClock", keys: ["F4"], at: inGame, kind: "menu", needs: "resumeClock", does: (scene) => isPaused(scene) && { type: "resumeClock" } },
  { label: "correct", keys: ["F2"], at: inGame, kind: "menu", needs: "adjustScore", does: open("corrections") },
  { label: "invite", at: ["setup", ...inGame, "results"], kind: "menu", does: ({ page }) => page.invite },
  { label: "log", keys: ["F8"], at: [...inGame, "results"], kind: "menu", does: open("log", ({ session }) => session.getGame) },
  { label: "rules", at: ["players", ...inGame], kind: "menu", does: open("rules") },
  { label: "pastGames", at: ["players", "results"], kind: "menu", does: open("pastGames", hasPastGames) },
  { label: "mute", keys: ["F9"], at: everywhere, kind: "menu", does: withSound(false) },
  { label: "unmute", keys: ["F9"], at: everywhere, kind: "menu", does: withSound(true) },
  { label: "fullScreen", at: everywhere, kind: "menu", does: ({ page }) => page.toggleFullScreen },
  { label: "projector", at: ["players", ...inGame, "filling", "results"], kind: "menu", does: ({ page }) => page.openProjector },
  { label: "settings", at: inGame, kind: "menu", does: open("settings", (scene) => hosted(scene) && !scene.snapshot.locked) },
  { label: "endGame", at: ["round"], kind: "menu", needs: "endGame" },
];

export const commandChords = commands.flatMap(({ keys = [] }) => keys);

export const placeOf = ({ snapshot, filling }: Scene): Screen =>
  filling === undefined ? snapshot.screen : "filling";

export type KeyedButton = Button & { keys: string[] };

export function keyedButton(
  { strings }: Scene,
  label: Label,
  keys: string[],
  press: () => void,
  more?: Partial<Button>,
): KeyedButton {
  const [chord] = keys;
  return {
    name: label,
    label: strings[label],
    keys,
    press,
    key: chord ? { chord, shown: strings.key(chord) } : undefined,
    ...more,
  };
}

/** For solving in place, on the host's page and on a phone. */
export function fillingButtons(scene: Scene): KeyedButton[] {
  const { snapshot, filling, send } = scene;
  if (filling === undefined) return [];
  const { text } = solveInPlace(snapshot.view!, filling);
  return [
    keyedButton(scene, "submit", ["Enter"], () => send({ type: "solve", text: text! }), {
      primary: true,
      disabled: !text,
    }),
    keyedButton(scene, "erase", ["Backspace"], () => send({ type: "fill", letters: filling.slice(0, -1) }), {
      repeats: true,
    }),
    keyedButton(scene, "cancel", ["Escape"], () => send({ type: "fill" })),
  ];
}

/** The buttons that the variant defines, on the host's page and on a phone. */
export function variantButtons(scene: Scene): KeyedButton[] {
  const {
    controls: { buttons = [] },
    available,
    filling,
    strings,
    send,
  } = scene;
  return (filling === undefined ? buttons : []).map(({ label, labelNote, move, key, disabled }) => ({
    name: String(move.type).replace(/\W/g, ""),
    label: textOf(strings, labelNote ?? label),
    keys: key ? [key] : [],
    key: key ? { chord: key, shown: strings.key(key) } : undefined,
    primary: buttons.length === 1,
    disabled: disabled || !available.includes(move.type),
    press: () => send(move as SessionCommand),
  }));
}

function buttonOf(
  { label, keys = [], at, kind, needs, does }: Command,
  scene: HostScene,
): KeyedButton | undefined {
  const action =
    at.includes(placeOf(scene)) &&
    (!needs || scene.offered.includes(needs)) &&
    (does ? does(scene) : ({ type: needs } as Sent));
  if (!action) return undefined;
  const press = (): void => {
    if (scene.dialogs.name === "menu") scene.dialogs.open(undefined);
    if (typeof action === "function") action();
    else scene.send(action);
  };
  const plain = keyedButton(scene, label, keys, press, {
    primary: kind === "primary",
    disabled: needs !== undefined && !scene.available.includes(needs),
  });
  // With no host there is no undo, so ask before ending the game.
  return needs === "endGame" && !hosted(scene) ? { ...scene.dialogs.guarded(plain), keys } : plain;
}

/**
 * The buttons of the menu, of set-up's first question, or of the screen. The same table serves the keys, so the two cannot disagree.
 * Each command keeps its place in the list, so that a focused button never becomes another.
 */
export function commandButtons(scene: HostScene, group?: "menu" | "puzzles"): (KeyedButton | undefined)[] {
  const own = commands.map((command) =>
    (command.kind === "primary" ? undefined : command.kind) === group ? buttonOf(command, scene) : undefined,
  );
  return group ? own : [...variantButtons(scene), ...own, ...fillingButtons(scene)];
}
