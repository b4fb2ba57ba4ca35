/** Scrambles 32 bits, so that neighbouring inputs give unrelated outputs. */
export function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/**
 * A source of numbers from 0 to just under 1. The same seed gives the same
 * ones.
 */
export class Random {
  readonly #state = new Int32Array(1);

  seed(bits: number): this {
    this.#state[0] = scramble(bits);
    return this;
  }

  next(): number {
    this.#state[0]! += 0x9e3779b9 | 0;
    return (scramble(this.#state[0]!) >>> 0) / 2 ** 32;
  }
}
