import type { GameError } from "../history/error";
import { itemKey } from "../results/class-record";
import type { Result } from "../results/result";
import type { GameSession } from "../session/contract";
import { Runtime, type RuntimeOptions } from "../session/runtime";
import { note, type Note } from "../text/note";
import type { Assignment } from "./assignment";
import { placesOf, playablePart } from "./create-assignment";
import { adapterOf, type GameOptions, type HomeworkGame } from "./games";
import { homeworkRecord } from "./homework-record";
import {
  type Effect,
  type HomeworkCommand,
  type HomeworkSnapshot,
  type Message,
  program,
  type State,
} from "./program";
import type { Progress } from "./progress";
import { type ScormApi, ScormVisit } from "./scorm";
import type { HomeworkServer } from "./server-client";

/** An assignment, and where its results go. With no `server` and no `scorm`, a pupil hands them in. */
export interface HomeworkOptions extends GameOptions, Pick<RuntimeOptions, "storage" | "onError"> {
  assignment: Assignment;
  server?: Pick<HomeworkServer, "handIn">;
  /** A learning platform. It names the pupil and keeps their progress, so nothing goes into `storage`. */
  scorm?: ScormApi;
}

/** Pupils at one device, one after another. Each goes on from the start of the item that they left. */
export interface Homework extends GameSession<HomeworkSnapshot, HomeworkCommand> {
  send(command: HomeworkCommand): Promise<GameError | undefined>;
  /** The session to draw and play while the screen is `game`. */
  getGame(): HomeworkGame | undefined;
}

const cannotStart = (reason: string): Note =>
  note("bad-homework/game", "The game cannot start: {reason}", { reason });

/** Opens an assignment for pupils. It throws an error that has a `note` if the game can play none of it. */
export function createHomework(options: HomeworkOptions): Homework {
  const { server, scorm, storage, onError, findVariant, spinTime, now, setTimer, random, seed } = options;
  const assignment = playablePart(options.assignment);
  const [adapter, places, visit] = [
    adapterOf(assignment),
    placesOf(assignment),
    scorm && new ScormVisit(scorm),
  ];
  const state: State = {
    ...{ assignment, hasServer: server !== undefined && !visit, screen: "name", card: 0, lastMoveAt: 0 },
    platform: visit && { name: visit.name, suspendData: visit.suspendData },
    kept: { pupils: [], unsent: [] },
    sent: [],
  };
  const runtime = new Runtime(program, state, {
    storage: visit ? undefined : storage,
    onError,
    now,
    setTimer,
  });
  const record = homeworkRecord(runtime.sync, assignment.id);
  let game: HomeworkGame | undefined;
  let isDisposed = false;

  function startGame({ open, result: { player } }: Progress): void {
    const items = open.map((place) => assignment.items[place]!);
    const own = (game = adapter.start(items, assignment, player.name, {
      findVariant,
      spinTime,
      now,
      setTimer,
      random,
      seed,
    }));
    let told: unknown;
    own.subscribe(() => {
      if (own !== game) return;
      const { variantProblem, view } = own.getSnapshot() as {
        variantProblem?: string;
        view?: { events?: { id: number }[] };
      };
      if (variantProblem) return void runtime.send({ type: "failed", problem: cannotStart(variantProblem) });
      // Word Cannon's view changes every frame, so compare its last event instead.
      const [latest, isOver] = [view?.events ? view.events.at(-1)?.id : view, adapter.isLeft(own)];
      if (latest === told && !isOver) return;
      told = latest;
      const [{ items: all = [], score = 0 } = {}] = own.getResults();
      const items = all.flatMap((item, at) => {
        const place = places.get(itemKey(item)) ?? places.get(itemKey({ answer: item.answer }));
        return place === undefined ? [] : { place, item, isDone: adapter.isDone(own, item, at) };
      });
      void runtime.send({ type: "played", sitting: { items, score }, isOver });
    });
  }

  async function sendAll(results: readonly Result[]): Promise<Message> {
    const sent: Result[] = [];
    let failure: { note?: Note } | undefined;
    // Carry on after a failure, so that one refused result does not block other pupils' results.
    for (const result of results)
      await server!.handIn(result).then(
        () => sent.push(result),
        (error: { note?: Note } = {}) => (failure = error),
      );
    return {
      type: "sent",
      sent: sent.map(({ id, time }) => ({ id, time })),
      hasFailed: failure !== undefined,
      problem: failure?.note,
    };
  }

  const receipt = (isStored: boolean): Promise<Message> =>
    Promise.resolve({ type: "sent", sent: [], hasFailed: !isStored });

  runtime.perform = (effect: Effect) => {
    switch (effect.type) {
      case "read":
        return record().then((kept) => ({ type: "read", kept }));
      case "save":
        return record(effect.change).then((kept) => ({ type: "read", kept }));
      case "send":
        return sendAll(effect.results);
      case "report":
        return receipt(visit!.report(effect.before, effect.progress));
      case "commit":
        return receipt(visit!.commit());
      case "closeGame":
        void game?.dispose();
        return void (game = undefined);
      case "startGame":
        try {
          return startGame(effect.progress);
        } catch (error) {
          return { type: "failed", problem: cannotStart((error as Error).message) };
        }
    }
  };

  return {
    ready: Promise.resolve(runtime.send({ type: "open" })).then(() => undefined),
    getSnapshot: runtime.getSnapshot,
    subscribe: runtime.subscribe,
    async send(command) {
      // Another tab may have played meanwhile.
      if (command?.type === "play" && !visit) void runtime.send({ type: "open" });
      return runtime.send(command);
    },
    getGame: () => game,
    saved: () => runtime.saved(() => runtime.until(({ isSending }) => !isSending)),
    async dispose() {
      // Finish before any `await`, because the page may be closing.
      if (!isDisposed) visit?.finish();
      isDisposed = true;
      await Promise.all([game?.dispose(), runtime.dispose()]);
    },
  };
}
