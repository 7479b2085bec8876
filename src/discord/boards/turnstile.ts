/** Lets only so many through in each turn of the event loop, in order of arrival. */
export class Turnstile {
  readonly #waiting: (() => void)[] = [];

  constructor(private readonly eachTurn: number) {}

  pass(): Promise<void> {
    if (this.#waiting.length === 0) setImmediate(() => this.#admit());
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  #admit(): void {
    for (const letThrough of this.#waiting.splice(0, this.eachTurn)) letThrough();
    if (this.#waiting.length > 0) setImmediate(() => this.#admit());
  }
}
