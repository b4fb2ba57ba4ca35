import { UNWRITTEN_TEXT, type Failure } from '../../src/exercises/results.ts';
import { words } from './strings.ts';

/** Spots the habits of other languages that JavaScript accepts in silence. */
export function adviceOn(text: string, { actual }: Failure): string | undefined {
  const code = text.replace(/\/\/.*|\/\*[^]*?\*\//g, '');
  const values = Object.values(actual).flat();
  if (code.includes('^')) return words.advice.power;
  if (values.includes(UNWRITTEN_TEXT) && /\bout\s*=[^=]/.test(code)) return words.advice.assigned;
  if (/\w\.[xyz]\b/.test(code)) return words.advice.fields;
  return values.includes(UNWRITTEN_TEXT) ? words.advice.unwritten : undefined;
}
