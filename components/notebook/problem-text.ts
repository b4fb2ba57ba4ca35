import type { Problem } from '../../src/jobs/reader-code.ts';
import * as m from '../../src/messages/messages.js';

export function problemText(problem: Problem): string {
  switch (problem.kind) {
    case 'thrown':
      return problem.text;
    case 'missing-function':
      return m.editor_missing_function({ name: problem.name });
    case 'vector-arithmetic':
      return m.editor_vector_arithmetic();
    case 'endless':
      return m.editor_endless();
    case 'no-worker':
      return m.editor_worker_failed();
  }
}
