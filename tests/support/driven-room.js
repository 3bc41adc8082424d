import { drivenClock } from "./driven-clock.js";

const puzzleset = {
  title: "Desk",
  puzzles: Array.from({ length: 60 }, (_, index) => ({
    clue: "thing",
    text: `pink eraser ${"x".repeat(index % 8)} ${"y".repeat(index >> 3)}`,
  })),
};

/** A host and its guests, over a transport that may lose messages. The first argument has the build to use. */
export async function drivenRoom(
  { createMemoryStorage, createSession, hostRoom, joinRoom },
  options = {},
  isLost = () => false,
) {
  const [clock, storage, guests] = [drivenClock(), createMemoryStorage(), new Map()];
  const world = {
    clock,
    guests,
    storage,
    async start() {
      world.session = createSession({ puzzleset, order: "file", minutes: 0, storage, ...clock, ...options });
      const send = (text, to) =>
        guests.forEach((guest, id) => {
          if ((to ?? id) === id && !guest.isCut && !isLost())
            queueMicrotask(() => (guest.heard.push(text), guest.receive(text)));
        });
      world.room = await hostRoom({ session: world.session, storage, send, ...clock });
    },
    async restart() {
      await world.room.dispose();
      await world.session.dispose();
      await world.start();
    },
    async run(...commands) {
      for (const command of commands)
        await world.session
          .send(typeof command === "string" ? { type: command } : command)
          .then(() => clock.pass(0));
      await clock.pass(200);
    },
    connect(id) {
      const guest = joinRoom({
        ...clock,
        send: (text) => guest.isCut || isLost() || queueMicrotask(() => world.room.receive(id, text)),
      });
      guests.set(
        id,
        Object.assign(guest, {
          id,
          heard: [],
          seat: () => guest.getSnapshot().seat?.name,
          refusal: () => guest.getSnapshot().refusal?.code,
        }),
      );
      guest.setLinked(true);
      return guest;
    },
    async join(name, more = {}, id = name) {
      const guest = guests.get(id) ?? world.connect(id);
      guest.join({ name, ...more });
      await world.run();
      return guest;
    },
    players: () =>
      world.session
        .getSnapshot()
        .view.players.map(({ name, score, active = true }) => `${name} ${score}${active ? "" : " out"}`)
        .join(", "),
    fields: () => world.session.getSnapshot().settings.players,
  };
  await world.start();
  world.room.open("a secret");
  return world;
}
