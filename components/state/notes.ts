import * as m from '../../src/messages/messages.js';
import { divisible } from './format.ts';
import { derived, type Live } from './live.ts';

/** Less than this is printed as 0.00. */
const LEAST_PRINTED = 0.005;

/** For a `<Note>` under a quotient: `ifZero` where it has no value, and a word where its divisor only looks like 0. */
export function divisorNote(divisor: () => number, ifZero: string = m.number_tiny_divisor()): Live<string> {
  return derived(() =>
    !divisible(divisor()) ? ifZero : Math.abs(divisor()) < LEAST_PRINTED ? m.number_tiny_divisor() : '',
  );
}
