import { freshSeed } from "../../random";
import { pictureId } from "../../text/pictures";
import { copyOf } from "../../type-guards";
import { audienceSnapshot } from "../show/audience";
import { mapPictures } from "../show/pictures";
import type { SessionSnapshot } from "../show/protocol";
import type { Frame, Shared } from "./messages";
import { diff, type Patch } from "./patch";

interface Version {
  id: string;
  shared: Shared;
  /** Cached patches to this version, keyed by the earlier version that a guest has. */
  patches: WeakMap<Version, Patch>;
}

/** Knows what each guest has been sent, and gives them only what has changed since. */
export class Frames {
  #latest: Version | undefined;
  #source: [SessionSnapshot, string] | undefined;
  readonly #standings = new Map<string, string>();
  readonly #sent = new Map<string, Version>();

  /** `has` is the id of the frame that the guest has. If it is not the last sent, all is resent. */
  heard(guest: string, has: string | undefined): void {
    if (this.#sent.get(guest)?.id !== has) this.#sent.delete(guest);
    if (has === undefined) this.#standings.delete(guest);
  }

  /** Records a guest's status as sent, and returns whether it differs from the last one. */
  isNewStanding(guest: string, standing: object): boolean {
    const [old, text] = [this.#standings.get(guest), JSON.stringify(standing)];
    this.#standings.set(guest, text);
    return text !== old;
  }

  next(guest: string, snapshot: SessionSnapshot, away: readonly number[]): Frame | undefined {
    const [latest, base] = [this.#versionOf(snapshot, away), this.#sent.get(guest)];
    if (base === latest) return undefined;
    this.#sent.set(guest, latest);
    if (base && !latest.patches.has(base)) latest.patches.set(base, diff(base.shared, latest.shared) ?? {});
    const patch = base ? latest.patches.get(base)! : diff(undefined, latest.shared)!;
    return {
      id: latest.id,
      base: base?.id,
      patch,
      secondsLeft: snapshot.clock?.secondsLeft,
      deadlineLeft: snapshot.deadline?.left,
    };
  }

  #versionOf(snapshot: SessionSnapshot, away: readonly number[]): Version {
    if (this.#source?.[0] === snapshot && this.#source[1] === `${away}`) return this.#latest!;
    this.#source = [snapshot, `${away}`];
    const { clock, deadline, ...seen } = mapPictures(audienceSnapshot(snapshot), pictureId);
    const show = {
      ...seen,
      clock: clock && { ...clock, secondsLeft: 0 },
      deadline: deadline && { ...deadline, left: 0 },
      busy: false,
      storageProblem: undefined,
    };
    const shared = copyOf({ show, away });
    if (diff(this.#latest?.shared, shared))
      this.#latest = { id: freshSeed(), shared, patches: new WeakMap() };
    return this.#latest!;
  }
}
