import { errorOf, type GameError, invalidAction, invalidSetup } from "../history/error";
import { RememberedChoices } from "../session/choices";
import { disposed, type GameSession } from "../session/contract";
import { fetchPart, type Handout, hasError, type ListFile, ListLoader } from "../session/list-source";
import { Listeners } from "../session/listeners";
import type { StorageError } from "../storage/error";
import { Keeper } from "../storage/keeper";
import { createMemoryStorage, type GameStorage, type MaybePromise } from "../storage/storage";
import { cleanName } from "../text/name";
import { isListOf, isText } from "../type-guards";
import { type Choices, choiceSchemas, defaultChoices } from "./choices";
import { CurrentRound } from "./current-round";
import type { Setup } from "./game";
import { isItem } from "./items";
import { type Lesson, lessonsOf } from "./lessons";
import { OwnListLoader } from "./own-list-loader";
import type { SessionCommand, SessionSnapshot } from "./protocol";
import { isSameName, type Pupil, pupilNamed } from "./pupils";
import { type ItemsByLevel, type Round, startRound } from "./round";

/** Where a session keeps things, and what it starts from. */
export interface SessionOptions {
  storage?: GameStorage;
  /** Names the remembered choices and the unfinished games. */
  storageKey?: string;
  defaults?: Partial<Choices>;
  /** For `play`: the items of a built-in mode, by level. Lessons take their words from `words`. */
  findItems?(mode: "words" | "trivia"): MaybePromise<ItemsByLevel>;
  /** Gives the program's own list, whose id is the default `listId`. */
  findList?(id: string): MaybePromise<ListFile>;
  /** Asked at each `play`. */
  setup?(): Partial<Pick<Setup, "seed" | "rules">>;
  /** Dates the reports. The default is `Date.now`. */
  now?: () => number;
  onError?: (error: StorageError) => void;
}

/** Games of Word Cannon one after another, with their pupils, choices, high scores and reports. */
export interface Session extends GameSession<SessionSnapshot, SessionCommand> {
  /** Acts at once. A refused command changes nothing, and returns its error. */
  send(command: SessionCommand): GameError | undefined;
}

/** Starts a session. Its games go by no clock: `advance` tells it how much time has passed. */
export function createSession(options: SessionOptions = {}): Session {
  const { storage = createMemoryStorage(), storageKey = "", now = Date.now, onError } = options;
  const listeners = new Listeners((isWatched) => keeper.watch(isWatched && !isDisposed));
  const loader: ListLoader = new ListLoader(() =>
    hasError(loader.status.diagnostics) ? publish() : followChoices(),
  );
  const keeper = new Keeper(storage, { onError, problemChanged: () => publish() });
  const remembered = new RememberedChoices<Choices>(keeper, `cannon:choices:${storageKey}`, choiceSchemas);
  const current = new CurrentRound(keeper, storageKey, now, () => publish());
  const own = new OwnListLoader({ storage, storageKey }, (list) => list?.isHeir && current.bequeath(list.id));
  let defaults = { ...defaultChoices, ...remembered.check(options.defaults ?? {}) };
  let screen: SessionSnapshot["screen"] = "menu";
  let isDisposed = false;
  let isNamedHere = false;
  /** The game that a link opened on, which may be another pupil's until somebody resumes it. */
  let foundByLink: number | undefined;
  let snapshot = describe();

  function pupil(): Pupil {
    return pupilNamed(remembered.over(defaults).name, current.pupils.all);
  }

  function lessons(): Lesson[] {
    const { layout } = remembered.over(defaults);
    return lessonsOf(layout, pupil().stars[layout] ?? []);
  }

  function choices(): Choices {
    const chosen = remembered.over(defaults);
    const furthest = lessons().findLast(({ isOpen }) => isOpen)!.number;
    return { ...chosen, lesson: Math.min(chosen.lesson || furthest, furthest) };
  }

  function describe(): SessionSnapshot {
    const { list, loadedId } = own;
    const pupils = current.pupils.all;
    return {
      ...current.status,
      screen,
      listStatus: {
        ...loader.status,
        id: list?.id === defaults.listId ? undefined : (list?.id ?? (loadedId || undefined)),
      },
      choices: choices(),
      list: own.summary,
      lessons: lessons(),
      tricky: pupil().tricky.length,
      names: pupils.map(({ name }) => name).filter(Boolean),
      reports: pupils.flatMap(({ reports }) => reports).sort((a, b) => b.time - a.time),
      storageProblem: keeper.problem,
    };
  }

  function publish(next = describe()): void {
    snapshot = next;
    listeners.notify();
  }

  function choose(given: Partial<Choices>): void {
    const [old, chosen] = [choices(), remembered.check(given)];
    const isOtherCourse =
      !isSameName(chosen.name ?? old.name, old.name) || (chosen.layout ?? old.layout) !== old.layout;
    void remembered.choose({ ...(isOtherCourse && { lesson: 0 }), ...chosen }, defaults);
    if (screen === "game" && chosen.name) current.sign(cleanName(chosen.name));
  }

  function begin(round: Round): void {
    current.begin(round);
    screen = "game";
  }

  function startTricky(): void {
    const tricky = pupil().tricky.map(({ item }) => item);
    if (tricky.length === 0) throw invalidAction("There are no tricky words under this name.");
    begin(startRound(choices(), { ...options.setup?.(), tricky }));
  }

  /** From the menu a pupil goes on with what they left. From a game, Play means a new one. */
  async function play(isStale: () => boolean): Promise<void> {
    const { mode, name, lesson, listId } = choices();
    const builtIn = mode === "trivia" ? mode : mode === "words" || mode === "lessons" ? "words" : undefined;
    const items = builtIn && (await fetchPart(options.findItems?.(builtIn)));
    const left = screen === "game" ? [] : await current.unfinished.of(name);
    if (isStale()) return;
    const same = left.find(
      ({ heading }) =>
        heading.mode === mode &&
        (heading.lesson ?? lesson) === lesson &&
        (heading.listId ?? listId) === listId,
    );
    if (same) takeUp(same);
    else if (screen === "game" && current.round?.heading.mode === "tricky" && pupil().tricky.length > 0)
      startTricky();
    else if (mode === "own" && !own.list) screen = "no-list";
    else begin(startRound(choices(), { ...options.setup?.(), list: own.list, items }));
  }

  function takeUp(round: Round): void {
    begin(round);
    // The text box did not come back with it.
    for (const action of [{ type: "resume" }, { type: "type", text: "" }, { type: "pause" }] as const)
      current.act(action);
  }

  /** A link asks who is playing, since the last name may be another pupil's. */
  async function receive(handout: string | Handout): Promise<void> {
    if (isText(handout) && screen !== "game") screen = "name";
    await opening;
    if (isText(handout)) foundByLink = current.status.gameNumber;
    if (screen === "name" && !isNamedHere) choose({ name: "" });
    if (!isText(handout) && choices().listId) return;
    const handedOut = await own.receive(handout).catch((error: unknown) => {
      screen = "menu";
      throw error;
    });
    if (handedOut.listId !== choices().listId || choices().mode !== "own") choose(handedOut);
  }

  /** Brings the own list up to date, and then does what it was wanted for. */
  function load({ handout, isToPlay }: { handout?: string | Handout; isToPlay?: boolean } = {}): void {
    const first = handout ? receive(handout) : opening;
    opening = first.catch(() => undefined);
    void loader.load(async (isStale) => {
      await first;
      const { mode, listId } = choices();
      const isFile = listId !== "" && listId === defaults.listId;
      if (mode === "own") await own.refresh(listId, isFile ? options.findList : undefined, isStale);
      if (isToPlay) await play(isStale);
      return mode === "own" ? own.diagnostics : [];
    });
  }

  function perform(command: SessionCommand): void {
    switch (command?.type) {
      case "start":
        begin(startRound(choices(), { ...command, list: own.list }));
        break;
      case "choose":
        choose(command.choices);
        isNamedHere ||= "name" in command.choices;
        break;
      case "setDefaults":
        defaults = { ...defaultChoices, ...remembered.check(command.choices) };
        break;
      case "setList":
        if (
          command.list &&
          !(isText(command.list.id) && isText(command.list.name) && isListOf(command.list.items, isItem))
        )
          throw invalidSetup("A list needs an id, a name and items.");
        loader.cancel([]);
        own.set(command.list, null);
        break;
      case "chooseList":
        choose({ mode: "own", listId: command.id });
        own.loadedId = undefined;
        load();
        break;
      case "refreshList":
        load();
        break;
      case "openHandout":
        own.loadedId = undefined;
        load({ handout: command.handout });
        break;
      case "play":
        if (screen === "game" && current.isUnderWay && foundByLink === current.status.gameNumber)
          return perform({ type: "changePupil" });
        if (screen === "name" && !cleanName(choices().name)) throw invalidAction("Choose a name first.");
        load({ isToPlay: true });
        break;
      case "playTricky":
        startTricky();
        break;
      case "leave": {
        const showsReport = screen === "game" && current.isUnderWay && current.round!.heading.isPractice;
        current.stop();
        screen = showsReport ? "game" : "menu";
        break;
      }
      case "changePupil":
        current.setAside();
        screen = "name";
        choose({ name: "" });
        break;
      default:
        if (!current.act(command)) return;
        if (command.type === "resume") foundByLink = undefined;
        // Sixty times a second, only the game has changed.
        if (!current.report) return publish({ ...snapshot, ...current.status });
        if (current.report.stars) choose({ lesson: Math.min(current.report.lesson! + 1, lessons().length) });
    }
    followChoices();
  }

  function followChoices(): void {
    const { mode, level, name, listId } = choices();
    if (
      mode === "own" &&
      own.loadedId !== null &&
      own.loadedId !== listId &&
      !loader.status.isLoading &&
      !isDisposed
    )
      load();
    current.readHighScore({ mode, level, name, list: mode === "own" ? (own.list?.id ?? "none") : undefined });
    publish();
  }

  let opening = Promise.all([remembered.read(), current.pupils.read()]).then(async () => {
    const [left] = await current.unfinished.of(choices().name);
    if (left && !current.round && !isDisposed) takeUp(left);
  });
  const ready = opening.then(followChoices);
  const written = (): Promise<void> => ready.then(() => current.scoring).then(() => keeper.settle());
  return {
    ready,
    getSnapshot: () => snapshot,
    subscribe: listeners.add,
    send: (command) => (isDisposed ? disposed() : errorOf(() => perform(command))),
    saved: () => ready.then(() => loader.idle()).then(written),
    dispose() {
      if (!isDisposed) current.setAside();
      isDisposed = true;
      loader.cancel();
      return written().then(() => keeper.close());
    },
  };
}
