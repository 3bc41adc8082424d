import type { ReactiveController, ReactiveElement } from "lit";
import { joinOnRelay } from "word-peril-core/relay";
import type { GuestSnapshot, JoinRequest, RoomGuest } from "word-peril-core/room";
import { Inputs } from "../../controllers/inputs";
import { serverAddress } from "../../stage/addresses";

// A fallback for when localStorage is blocked. The seat is then kept only until the page closes.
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
  /** This phone's ticket, as a link carries it. */
  ticket = "";
  #request: JoinRequest | undefined;
  #link: AbortController | undefined;
  readonly #inputs = new Inputs();

  constructor(
    private readonly host: ReactiveElement & {
      server?: string;
      room?: string;
      name?: string;
      token?: string;
      watch?: boolean;
    },
    private readonly changed: () => void,
  ) {
    host.addController(this);
  }

  get isConnecting(): boolean {
    return this.#link !== undefined && !this.snapshot.seats;
  }

  get snapshot(): GuestSnapshot {
    return this.guest?.getSnapshot() ?? { isConnected: false };
  }

  hostUpdate(): void {
    const { server, room, name, watch, token, isConnected } = this.host;
    if (!isConnected || !this.#inputs.changedTo(server, room, name, watch, token)) return;
    // A watching screen gets a random name, because names in a room must be unique.
    this.#request = watch
      ? { name: `TV ${Math.floor(1000 + Math.random() * 9000)}`, isWatching: true }
      : name
        ? { name }
        : undefined;
    this.#enter(room || (remembered(`last:${server}`) ?? ""));
  }

  hostDisconnected(): void {
    this.#inputs.forget();
    this.#stop();
  }

  join(code: string, request: JoinRequest): void {
    this.#request = request;
    if (tidyCode(code) === this.code && this.guest) this.guest.join(request);
    else this.#enter(code);
  }

  /** Connects as soon as the code is complete, so that the form can list the room's teams. */
  look(code: string): void {
    if (tidyCode(code).length === 6 && tidyCode(code) !== this.code) this.#enter(code);
  }

  leave(): void {
    this.#request = undefined;
    this.guest?.leave();
    remembered(`last:${this.host.server}`, "");
  }

  #stop(): void {
    this.#link?.abort();
    this.#link = this.guest = this.refusal = undefined;
  }

  #enter(given: string): void {
    this.#stop();
    const { server, name = "", watch, token } = this.host;
    const code = (this.code = tidyCode(given));
    this.changed();
    remembered(`last:${server}`, "");
    if (!code || !server) return;
    const key = `${server}:${code}:${name}${watch ? ":watch" : ""}`;
    const [, brought] = /^#seat=(\w+\.\w+)$/.exec(location.hash) ?? [];
    if (brought) {
      remembered(key, brought.replace(".", " "));
      // Remove the ticket from the URL, so that sharing the address does not give the seat away.
      history.replaceState(history.state, "", location.pathname + location.search);
    }
    const [secret, room] = remembered(key)?.split(" ") ?? [];
    const { signal } = (this.#link = new AbortController());
    const refused = ({ code }: { code: string }): void => {
      if (!signal.aborted) this.refusal = code;
      this.changed();
    };
    // The connection is being retried, so report it as not connected, unless there were too many tries.
    const onWait = ({ code }: { code: string }): void =>
      refused({ code: code === "too-many-tries" ? code : "not-connected" });
    joinOnRelay({
      server: serverAddress(server).href,
      code,
      ticket: secret ? { secret, room } : undefined,
      token,
      signal,
      onWait,
    }).then(({ guest, ticket }) => {
      remembered(key, `${ticket.secret} ${ticket.room}`);
      [this.guest, this.refusal, this.ticket] = [guest, undefined, `${ticket.secret}.${ticket.room}`];
      guest.subscribe(() => {
        const { isConnected, name } = guest.getSnapshot();
        if (isConnected) this.refusal = undefined;
        if (name) remembered(`last:${server}`, code);
        this.changed();
      });
      if (this.#request) guest.join(this.#request);
    }, refused);
  }
}
