// Formulas are printed as `L + V` and `2 * k * normal`, and JavaScript accepts both in silence: the first gives text,
// and the second NaN. Either way it first asks the vector for a plain value, which is where the mistake can be caught.

export class VectorArithmeticError extends TypeError {}

/** Adding a vector to some text, to print it, is no mistake. */
const ADDS_TEXT = /['"`]\s*\+|\+=?\s*['"`]/;

/** Makes arithmetic on a vector throw, in this thread. `sourceOf` gives the reader code that an error comes from. */
export function refuseVectorArithmetic(sourceOf: (error: Error) => string): void {
  function toPrimitive(this: ArrayLike<unknown> & { toString: () => string }, hint: string): string {
    if (hint !== 'string' && this.length > 1 && typeof this[0] === 'number') {
      const error = new VectorArithmeticError();
      if (hint === 'number' || !ADDS_TEXT.test(sourceOf(error))) throw error;
    }
    return this.toString();
  }
  for (const { prototype } of [Float64Array, Float32Array, Array])
    Object.defineProperty(prototype, Symbol.toPrimitive, { value: toPrimitive, configurable: true });
}
