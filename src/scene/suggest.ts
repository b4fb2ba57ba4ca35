import { closest, distance } from 'fastest-levenshtein';

const MOST_CHOICES = 20;

/** `more` says that the choices are only the first of them. */
export type Suggestion = { nearest: string } | { choices: string[]; more: boolean };

/** For an unknown name: the name that was probably meant, or else the choices. */
export function suggest(name: string, known: readonly string[]): Suggestion {
  if (known.length === 0) return { choices: [], more: false };
  const typed = name.toLowerCase().slice(0, 100);
  const nearest = closest(typed, known);
  if (distance(typed, nearest.toLowerCase()) <= Math.max(1, nearest.length / 3)) return { nearest };
  return { choices: known.slice(0, MOST_CHOICES), more: known.length > MOST_CHOICES };
}
