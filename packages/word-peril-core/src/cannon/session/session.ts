import type { GameError } from "../../history/error";
import { checkChoices, noChoices } from "../../session/choices";
import { reportEvents } from "../../session/events";
import { Runtime } from "../../session/runtime";
import { choiceSchemas, defaultChoices } from "../choices";
import { resultOf } from "../result";
import { effectsOf } from "./effects";
import { eventsBetween, program } from "./program";
import type { Session, SessionOptions } from "./protocol";
import { pupilId } from "./pupils";
import type { State } from "./state";

/** Starts a session. It has no clock: send `advance` to tell it how much time has passed. */
export function createSession(options: SessionOptions = {}): Session {
  const { storageKey = "", setup, locked } = options;
  const defaults = { ...defaultChoices, ...checkChoices(choiceSchemas, options.defaults ?? {}) };
  const state: State = {
    given: { storageKey, setup, locked },
    choices: { defaults, remembered: noChoices, isLocked: locked === true },
    isOpen: false,
    screen: "menu",
    page: "welcome",
    pupils: {},
    stored: {},
    names: [],
    sharedScores: {},
    diagnostics: [],
    scoreToBeat: Infinity,
  };
  const runtime = new Runtime(program, state, options);
  runtime.perform = effectsOf(runtime.sync, options, () => runtime.state.choices);
  const getResults: Session["getResults"] = () => {
    const { round, report } = runtime.state;
    return round
      ? [resultOf(round, pupilId(round.heading.name), report?.time ?? (options.now ?? Date.now)())]
      : [];
  };
  reportEvents(runtime, eventsBetween, getResults, options.onEvent);
  void runtime.send({ type: "open" });
  return {
    ready: runtime.until(({ isOpen }) => isOpen),
    getResults,
    getSnapshot: runtime.getSnapshot,
    subscribe: runtime.subscribe,
    // No command waits for storage, so each acts at once.
    send: (command) => runtime.send({ type: "command", command }) as GameError | undefined,
    saved: () => runtime.saved(() => runtime.until(({ request }) => !request)),
    dispose: () => runtime.dispose(),
  };
}
