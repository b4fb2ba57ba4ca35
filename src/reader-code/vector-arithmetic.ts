// Formulas are printed as `L + V` and `2 * k * normal`, and JavaScript accepts both in silence: the first gives text,
// and the second NaN. Either way it first asks the vector for a plain value, which is where the mistake can be caught.

const MESSAGE =
  'a whole vector stands where one number must. In JavaScript, + - * and / work on numbers only. ' +
  'Work part by part, as in a[0] + b[0], or use vec3.add(out, a, b), vec3.subtract(out, a, b), ' +
  'vec3.scale(out, a, k) and vec3.scaleAndAdd(out, a, b, k).';

/** Adding a vector to some text, to print it, is no mistake. */
const ADDS_TEXT = /['"`]\s*\+|\+=?\s*['"`]/;

/** Makes arithmetic on a vector throw, in this thread. `sourceOf` gives the reader code that an error comes from. */
export function refuseVectorArithmetic(sourceOf: (error: Error) => string): void {
  function toPrimitive(this: ArrayLike<unknown> & { toString: () => string }, hint: string): string {
    if (hint !== 'string' && this.length > 1 && typeof this[0] === 'number') {
      const error = new TypeError(MESSAGE);
      if (hint === 'number' || !ADDS_TEXT.test(sourceOf(error))) throw error;
    }
    return this.toString();
  }
  for (const { prototype } of [Float64Array, Float32Array, Array])
    Object.defineProperty(prototype, Symbol.toPrimitive, { value: toPrimitive, configurable: true });
}
