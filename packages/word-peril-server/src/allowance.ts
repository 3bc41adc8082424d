/** Counts what each sender does in a span of time. All counts start again together, so old ones never pile up. */
export class Allowance {
  readonly #used = new Map<string, number>();
  #since = 0;

  constructor(
    private readonly most: number,
    private readonly span: number,
  ) {}

  /** Returns how far past the allowance the sender now is. */
  use(sender: string, count = 1): number {
    if (Date.now() - this.#since >= this.span) {
      this.#since = Date.now();
      this.#used.clear();
    }
    const used = (this.#used.get(sender) ?? 0) + count;
    this.#used.set(sender, used);
    return Math.max(0, used - this.most);
  }
}
