import { freshSeed } from "../random";

/** Stamps each write, so that a writer can notice when someone else has changed a record. */
export class Claim {
  readonly #writer = `${freshSeed()}:`;
  #writes = 0;
  #seen: string | undefined;

  nextStamp(): string {
    return this.#writer + ++this.#writes;
  }

  see(stamp: string | undefined): void {
    this.#seen = stamp;
  }

  isOwn(stamp: string): boolean {
    return stamp.startsWith(this.#writer);
  }

  isForeign(stamp: string): boolean {
    return stamp !== this.#seen && !this.isOwn(stamp);
  }
}
