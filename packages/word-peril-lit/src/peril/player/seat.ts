import type { ReactiveController, ReactiveElement } from "lit";
import { joinRoom, type GuestSnapshot, type JoinRequest, type RoomGuest } from "word-peril-core/room";
import { Inputs } from "../../controllers/inputs";
import { connect, freshSecret } from "../room/connect";

interface Ticket {
  secret: string;
  /** The room's whole id, once the guest has been in it. */
  room?: string;
}

// Where storage is refused, a seat lasts as long as the page.
const inThisPage = new Map<string, string>();

function remembered(key: string, value?: string): string | undefined {
  if (value !== undefined) inThisPage.set(key, value);
  try {
    if (value !== undefined) localStorage.setItem(`word-peril:guest:${key}`, value);
    return localStorage.getItem(`word-peril:guest:${key}`) ?? undefined;
  } catch {
    return inThisPage.get(key);
  }
}

const tidyCode = (code: string): string => code.replace(/[\s-]/g, "").toUpperCase();

/** Keeps a phone in its room, through reloads and lost connections. */
export class SeatController implements ReactiveController {
  guest: RoomGuest | undefined;
  /** Why the relay has not let this phone in. */
  refusal: string | undefined;
  /** The code that is being tried. */
  code = "";
  #request: JoinRequest | undefined;
  #link: ReturnType<typeof connect> | undefined;
  readonly #inputs = new Inputs();

  constructor(
    private readonly host: ReactiveElement & { server?: string; room?: string; name?: string },
    private readonly changed: () => void,
  ) {
    host.addController(this);
  }

  get snapshot(): GuestSnapshot {
    return this.guest?.getSnapshot() ?? { isConnected: false };
  }

  hostUpdate(): void {
    const { server, room, name, isConnected } = this.host;
    if (!isConnected || !this.#inputs.changedTo(server, room, name)) return;
    this.#request = name ? { name } : undefined;
    this.#enter(room || (remembered(`last:${server}`) ?? ""));
  }

  hostDisconnected(): void {
    this.#inputs.forget();
    this.#stop();
  }

  join(code: string, request: JoinRequest): void {
    this.#request = request;
    if (tidyCode(code) === this.code && this.#link?.socket.connected) this.guest!.join(request);
    else this.#enter(code);
  }

  leave(): void {
    this.#request = undefined;
    this.#enter("");
  }

  #stop(): void {
    this.#link?.close();
    this.guest?.dispose();
    this.#link = this.guest = this.refusal = undefined;
  }

  #enter(given: string): void {
    this.#stop();
    const { server, name = "" } = this.host;
    const code = (this.code = tidyCode(given));
    this.changed();
    remembered(`last:${server}`, "");
    if (!code || !server) return;
    const key = `${server}:${code}:${name}`;
    const [secret = freshSecret(), room] = remembered(key)?.split(" ") ?? [];
    const ticket: Ticket = { secret, room };
    const { socket } = (this.#link = connect(
      server,
      () => ({ guest: secret, code, room: ticket.room }),
      (refusal) => {
        // After a restart, the server knows of a room only once its host is back.
        const mustWait = ticket.room !== undefined && ["no-room", "not-connected"].includes(refusal);
        this.refusal = mustWait ? "not-connected" : refusal;
        this.changed();
        return mustWait;
      },
    ));
    const guest = (this.guest = joinRoom({
      send: (text) => void (socket.connected && socket.emit("say", text)),
    }));
    guest.subscribe(this.changed);
    if (this.#request) guest.join(this.#request);
    socket.on("room", (id: string) => {
      remembered(key, `${secret} ${(ticket.room = id)}`);
      remembered(`last:${server}`, code);
      this.refusal = undefined;
      guest.setLinked(true);
    });
    socket.on("host", guest.setLinked);
    socket.on("say", guest.receive);
    socket.on("disconnect", () => guest.setLinked(false));
  }
}
