import { freshSeed } from "../random";

/** Tells a writer's own writes to a record, and the one that it began from, from anybody else's. */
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
