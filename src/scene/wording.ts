import * as m from '../messages/messages.js';
import type { Problem } from './input-error.ts';

/** A message for every id of a union. The compiler checks that none is missing, and that each gets its values. */
export type Wording<Kind extends Problem, Shared = unknown> = {
  [Each in Kind as Each['id']]: (values: Each & Shared) => string;
};

/** A problem's sentence, after its line if it has one. */
export function describe<Kind extends Problem>(wording: Wording<Kind>, problem: Kind): string {
  const sentence = (wording as unknown as Record<string, (values: Kind) => string>)[problem.id]!(problem);
  return problem.line === undefined ? sentence : m.scene_at_line({ line: problem.line, sentence });
}
