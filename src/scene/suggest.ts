import { closest, distance } from 'fastest-levenshtein';

/** Follows a complaint about an unknown name: the name that was probably meant, or else the choices. */
export function suggest(name: string, known: readonly string[]): string {
  if (known.length === 0) return 'There are none.';
  const typed = name.toLowerCase().slice(0, 100);
  const nearest = closest(typed, known);
  if (distance(typed, nearest.toLowerCase()) <= Math.max(1, nearest.length / 3)) return `Did you mean "${nearest}"?`;
  return `The choices are ${known.slice(0, 20).join(', ')}${known.length > 20 ? ', …' : '.'}`;
}
