import { invalidAction, invalidSetup } from "../../history/error";
import { checkChoices, lockedOut, refuseIfLocked } from "../../session/choices";
import type { World } from "../../session/program";
import { cleanName } from "../../text/name";
import { isListOf, isText } from "../../type-guards";
import { choiceSchemas, defaultChoices } from "../choices";
import { isItem } from "../items";
import { type ItemsByLevel, type OwnList, startRound } from "../round";
import type { Action } from "../state";
import { act, begin, choose, ifUnderWay, leftGame, setAside } from "./play";
import type { SessionCommand } from "./protocol";
import { pupilId } from "./pupils";
import { choicesFor, inTurn, isUnderWay, type Next, pupilNamed, type Request, type State } from "./state";

const requesting = (state: State, wanted: Pick<Request, "list" | "play">): Next => {
  const request = { type: "load", isSlow: true, ...wanted } as const;
  return { state: { ...state, request, diagnostics: [] }, effects: [request] };
};

/** Reloads the `own` mode's list if needed. With `isToPlay`, a game starts afterwards. */
export function load(state: State, isToPlay = state.request?.play !== undefined): Next {
  const { mode, listId, name } = choicesFor(state);
  const isFile = listId !== "" && listId === state.choices.defaults.listId;
  // A file is read once, but a list on the shelf may have been edited since.
  const isStale = mode === "own" && state.loadedId !== null && !(isFile && state.list?.id === listId);
  const handout = state.request?.list && "handout" in state.request.list ? state.request.list : undefined;
  const items = mode === "trivia" ? mode : mode === "words" || mode === "lessons" ? "words" : undefined;
  return requesting(state, {
    list: handout ?? (isStale ? (isFile ? { file: listId } : { id: listId }) : undefined),
    play: isToPlay ? { pupil: pupilId(name), items: handout ? undefined : items } : undefined,
  });
}

/** Loads the list that the choices name for the `own` mode, unless it is loaded or loading. */
export function followChoices(state: State): Next {
  const { mode, listId } = choicesFor(state);
  const isLacking = state.isOpen && mode === "own" && ![null, listId].includes(state.loadedId as string);
  return isLacking && !state.request ? load(state) : { state };
}

export const withList = (state: State, list: OwnList | undefined, loadedId: string | null): Next => ({
  state: { ...state, list, loadedId },
  effects: list?.isHeir ? [{ type: "migrateSharedScores", list: list.id }] : [],
});

function playTricky(state: State, { now, newId }: World): Next {
  const choices = choicesFor(state);
  const tricky = pupilNamed(state, choices.name).tricky.map(({ item }) => item);
  const left = state.screen === "game" ? undefined : leftGame(state, ({ mode }) => mode === "tricky");
  if (tricky.length === 0 && !left) throw invalidAction("There are no tricky words under this name.");
  return begin(left ?? startRound(newId(), choices, { ...state.given.setup?.(), tricky }), now)(state);
}

/**
 * From the menu, Play resumes the pupil's unfinished game if they have one. During a game, it
 * starts a new one.
 */
export function play(state: State, items: ItemsByLevel | undefined, world: World): Next {
  const choices = choicesFor(state);
  const { mode, lesson, name } = choices;
  const isInGame = state.screen === "game";
  const left =
    !isInGame &&
    leftGame(
      state,
      (old) =>
        old.mode === mode &&
        (old.lesson ?? lesson) === lesson &&
        (mode !== "own" || old.listId === state.list?.id),
    );
  if (left) return begin(left, world.now)(state);
  if (isInGame && state.round?.heading.mode === "tricky" && pupilNamed(state, name).tricky.length > 0)
    return playTricky(state, world);
  if (mode === "own" && !state.list)
    return { state: { ...state, screen: state.choices.isLocked ? "menu" : "no-list" } };
  return begin(
    startRound(world.newId(), choices, { ...state.given.setup?.(), list: state.list, items }),
    world.now,
  )(state);
}

const changePupil = (state: State, { now }: World): Next =>
  inTurn({ ...state, screen: "name", isFromLink: false }, setAside(now), choose({ name: "" }));

/** Clears the remembered name when a link asks who is playing, since it may be another pupil's. */
export const askWhoPlays = (state: State): Next =>
  state.isOpen && state.screen === "name" && !state.isNamedHere ? choose({ name: "" })(state) : { state };

type Around = Exclude<SessionCommand, Action | { type: "advance" }>;

/** What each command does. Any other is an action of the game. */
const commands: {
  [Command in Around as Command["type"]]: (state: State, command: Command, world: World) => Next;
} = {
  start: (state, command, { now, newId }) =>
    begin(startRound(newId(), choicesFor(state), { ...command, list: state.list }), now)(state),
  choose(state, command) {
    const chosen = checkChoices(choiceSchemas, command.choices);
    refuseIfLocked(state.choices.isLocked, chosen);
    return choose(chosen)({ ...state, isNamedHere: state.isNamedHere || "name" in chosen });
  },
  setDefaults(state, command) {
    const defaults = { ...defaultChoices, ...checkChoices(choiceSchemas, command.choices) };
    return { state: { ...state, choices: { ...state.choices, defaults } } };
  },
  setList(state, { list }) {
    if (list && !(isText(list.id) && isText(list.name) && isListOf(list.items, isItem)))
      throw invalidSetup("A list needs an id, a name and items.");
    return withList({ ...state, request: undefined, diagnostics: [] }, list, null);
  },
  chooseList(state, { id }) {
    if (state.choices.isLocked) throw lockedOut();
    return inTurn(
      { ...state, loadedId: undefined },
      choose(checkChoices(choiceSchemas, { mode: "own", listId: id })),
      load,
    );
  },
  refreshList: (state) => load(state),
  openHandout(state, { handout }) {
    const asks = isText(handout) && {
      isFromLink: true,
      screen: state.screen === "game" ? state.screen : ("name" as const),
    };
    const locked = { ...state, ...asks, choices: { ...state.choices, isLocked: true } };
    return inTurn(locked, askWhoPlays, (state) => requesting(state, { list: { handout } }));
  },
  play(state, _, world) {
    if (state.screen === "game" && isUnderWay(state) && state.isFromLink) return changePupil(state, world);
    if (state.screen === "name" && !cleanName(choicesFor(state).name))
      throw invalidAction("Choose a name first.");
    return load({ ...state, isFromLink: false }, true);
  },
  playTricky: (state, _, world) => playTricky(state, world),
  leave(state, { page = "welcome" }, { now }) {
    const showsReport = state.screen === "game" && isUnderWay(state) && state.round!.heading.isPractice;
    return ifUnderWay({ type: "stop" }, now)({ ...state, page, screen: showsReport ? "game" : "menu" });
  },
  changePupil: (state, _, world) => changePupil(state, world),
};

export function perform(state: State, command: SessionCommand, world: World): Next {
  const run = Object.hasOwn(commands, command?.type) && commands[(command as Around).type];
  if (run) return inTurn(state, (state) => run(state, command as never, world), followChoices);
  return act(
    command as Action,
    world.now,
  )(command?.type === "resume" ? { ...state, isFromLink: false, isFound: false } : state);
}
