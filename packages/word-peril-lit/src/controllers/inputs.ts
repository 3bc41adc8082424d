/** What a controller last acted on, so that it acts again only when one of those things has changed. */
export class Inputs {
  #last: unknown[] | undefined;

  changedTo(...values: unknown[]): boolean {
    const isSame =
      this.#last?.length === values.length && this.#last.every((value, index) => value === values[index]);
    this.#last = values;
    return !isSame;
  }

  forget(): void {
    this.#last = undefined;
  }
}
