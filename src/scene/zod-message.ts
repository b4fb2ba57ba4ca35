import type { FieldProblem } from './scene-problems.ts';

// All that zod lets a check report is a string, so a problem travels through it as JSON.

export function toZodMessage(problem: FieldProblem): string {
  return JSON.stringify(problem);
}

export function fromZodMessage(message: string): FieldProblem {
  return JSON.parse(message) as FieldProblem;
}
