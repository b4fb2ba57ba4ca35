/** Inputs or results by name, as they are shown to the reader. */
export type Values = Record<string, unknown>;

export interface Failure {
  input: Values;
  expected: Values;
  actual: Values;
}

/** Stands in a result for a part of `out` that the function left alone. */
export const UNWRITTEN_TEXT = 'never written';

/** Wide enough for an answer that passes through single precision. */
const TOLERANCE = 1e-4;

export function same(expected: unknown, actual: unknown): boolean {
  if (typeof expected === 'number' && typeof actual === 'number' && Number.isFinite(expected))
    return Math.abs(expected - actual) <= TOLERANCE * Math.max(1, Math.abs(expected));
  if (typeof expected !== 'object' || typeof actual !== 'object' || !expected || !actual)
    return Object.is(expected, actual);
  const keys = new Set([...Object.keys(expected), ...Object.keys(actual)]);
  return [...keys].every((key) => same((expected as Values)[key], (actual as Values)[key]));
}
