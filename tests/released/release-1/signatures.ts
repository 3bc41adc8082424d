// Type-checked only. These uses see just the last overload of a function, so that must be the released one.
import { createSession, writePuzzleset, type Puzzleset, type Session } from "word-peril-core";
import { readOwnList } from "word-peril-core/cannon";
import { readWordList } from "word-peril-core/wordguess";

declare const session: Session;
declare const set: Puzzleset;

const send = (...args: Parameters<Session["send"]>) => session.send(...args);
void send({ type: "undo" });
writePuzzleset.call(undefined, set);
readWordList.apply(undefined, ["kite"]);
readOwnList.call(undefined, "kite");

type Command = Parameters<ReturnType<typeof createSession>["send"]>[0];
export const typeOf = (command: Command): string => command.type;
