import { Runtime } from "../../session/runtime";
import { SharedRecord } from "../../storage/shared-record";
import type { RoomHost, RoomHostOptions, RoomSnapshot } from "./contract";
import { Frames } from "./frames";
import { standingOf } from "./guests";
import type { HostMessage } from "./messages";
import { noGuests, program, storedPart } from "./program";
import { noRoom, roomFormat, type StoredRoom } from "./room-record";
import { awayIn, type Effect, memberOf, type Message } from "./state";

const readsAtStart = 5;

/** Starts a room's host. Resolves once any room stored under `storageKey` has been restored. */
export async function hostRoom(options: RoomHostOptions): Promise<RoomHost> {
  const { session, storageKey = "default" } = options;
  const first = {
    ...noRoom,
    ...noGuests,
    show: session.getSnapshot(),
    isLinked: true,
    heldAt: 0,
    frameAt: -Infinity,
  };
  const runtime = new Runtime(program, first, options);
  const record = new SharedRecord(
    runtime.sync,
    `word-peril:room:${storageKey}`,
    roomFormat,
    (_, mine: StoredRoom) => mine,
  );
  const frames = new Frames();
  let isSaveDue = false;

  function tell(guest: string, message: HostMessage, isLast?: boolean, away = awayIn(runtime.state)): void {
    const frame = memberOf(runtime.state, guest) && frames.next(guest, runtime.state.show, away);
    if (frame || message.type !== "frame") options.send(JSON.stringify({ ...message, frame }), guest, isLast);
  }

  async function read(): Promise<Message> {
    // Retry a failed read. Otherwise a new room would replace the stored one and cut off its
    // guests.
    for (let reads = 0; reads < readsAtStart && !record.wasRead; reads++) await record.catchUp();
    return { type: "read", stored: record.value, keptFor: options.keptFor };
  }

  async function command({
    command,
    options,
    orElse,
    move,
  }: Extract<Effect, { type: "command" }>): Promise<Message | void> {
    const error = await session.send(command, options);
    if (error && orElse) await session.send(orElse, options);
    // A guest resends a move until it is answered. Answer only once the move is saved, so that a
    // reload of the host cannot lose it.
    if (move && !error && !session.getSnapshot().storageProblem) await session.saved?.();
    return (
      move && {
        type: "moved",
        ...move,
        refusal: error && {
          code: error.code,
          message: error.message,
          ...(error.note && { note: error.note }),
        },
      }
    );
  }

  runtime.perform = (effect) => {
    switch (effect.type) {
      case "save":
        // Join saves that come together into one write, as when a whole class joins at once.
        if (!isSaveDue) void record.change(() => ((isSaveDue = false), storedPart(runtime.state)));
        return void (isSaveDue = true);
      case "tell": {
        const { guest, message, isLast } = effect;
        if (guest === undefined) return options.send(JSON.stringify(message), undefined, isLast);
        if (message.type === "standing") frames.isNewStanding(guest, message);
        return tell(guest, message, isLast);
      }
      case "sendFrames": {
        const away = awayIn(runtime.state);
        for (const [guest, { isHere }] of runtime.state.heard) {
          const standing = isHere && standingOf(runtime.state, guest);
          if (standing)
            tell(
              guest,
              frames.isNewStanding(guest, standing) ? standing : { type: "frame" },
              undefined,
              away,
            );
        }
        return;
      }
      case "noteFrame":
        return frames.heard(effect.guest, effect.frame);
      case "command":
        return command(effect);
    }
  };

  const send = (message: Message): void => void runtime.send(message);
  const showChanged = (): void => send({ type: "showChanged", show: session.getSnapshot() });
  const reading = read();
  await Promise.all([reading, session.ready]);
  showChanged();
  send(await reading);
  const unsubscribe = session.subscribe(showChanged);

  // Keep the same snapshot while its contents are equal: most messages change nothing in it.
  let snapshot = runtime.getSnapshot();
  function getSnapshot(): RoomSnapshot {
    const latest = runtime.getSnapshot();
    return JSON.stringify(latest) === JSON.stringify(snapshot) ? snapshot : (snapshot = latest);
  }

  return {
    getSnapshot,
    subscribe(listener) {
      let told = getSnapshot();
      return runtime.subscribe(() => told !== (told = getSnapshot()) && listener());
    },
    open: (secret, owner) => send({ type: "open", secret, owner }),
    receive: (guest, text) => send({ type: "receive", guest, text }),
    left: (guest) => send({ type: "left", guest }),
    setLinked: (isOn) => send({ type: "setLinked", isOn }),
    move: (guest, seat) => send({ type: "move", guest, seat }),
    remove: (guest) => send({ type: "remove", guest }),
    letBack: (guest) => send({ type: "letBack", guest }),
    answer: (guest, isLetIn) => send({ type: "answer", guest, isLetIn }),
    dropSeat: (seat) => send({ type: "dropSeat", seat }),
    playSeat: (seat) => send({ type: "playSeat", seat }),
    allowTeams: (isOn) => send({ type: "allowTeams", isOn }),
    lock: (isOn) => send({ type: "lock", isOn }),
    close: () => send({ type: "close" }),
    dispose: () => (unsubscribe(), runtime.dispose()),
  };
}
