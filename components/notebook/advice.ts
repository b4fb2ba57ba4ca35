import { markerOf, type Failure } from '../../src/exercises/results.ts';
import * as m from '../../src/messages/messages.js';

/** Spots the habits of other languages that JavaScript accepts in silence. */
export function adviceOn(text: string, { actual }: Failure): string | undefined {
  const code = text.replace(/\/\/.*|\/\*[^]*?\*\//g, '');
  const unwritten = Object.values(actual).flat().map(markerOf).includes('unwritten');
  if (code.includes('^')) return m.exercise_advice_power();
  if (unwritten && /\bout\s*=[^=]/.test(code)) return m.exercise_advice_assigned();
  if (/\w\.[xyz]\b/.test(code)) return m.exercise_advice_fields();
  return unwritten ? m.exercise_advice_unwritten() : undefined;
}
